import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;

class Puzzle {
    final char[] cells;
    final int blank;
    final Puzzle parent;

    Puzzle(char[] cells, int blank, Puzzle parent) {
        this.cells = cells;
        this.blank = blank;
        this.parent = parent;
    }

    @Override
    public boolean equals(Object o) {
        return o instanceof Puzzle && Arrays.equals(cells, ((Puzzle) o).cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }
}

class Main {
    public static void main(String[] args) {
        String line = new Scanner(System.in).nextLine().trim();
        Puzzle goal = new Puzzle("123804765".toCharArray(), 4, null);
        Puzzle p = new Puzzle(line.toCharArray(), line.indexOf('0'), null);
        Queue<Puzzle> open = new ArrayDeque<>();
        Set<Puzzle> known = new HashSet<>();
        known.add(p);
        int[] dr = {-1, 1, 0, 0};
        int[] dc = {0, 0, -1, 1};
        while (!p.equals(goal)) {
            for (int i = 0; i < 4; i++) {
                int r = p.blank / 3 + dr[i];
                int c = p.blank % 3 + dc[i];
                if (r >= 0 && c >= 0 && r < 3 && c < 3) {
                    char[] copy = Arrays.copyOf(p.cells, 9);
                    copy[p.blank] = copy[r * 3 + c];
                    copy[r * 3 + c] = '0';
                    Puzzle child = new Puzzle(copy, r * 3 + c, p);
                    if (!known.contains(child)) {
                        known.add(child);
                        open.offer(child);
                    }
                }
            }
            p = open.poll();
        }
        int length = 0;
        while (p.parent != null) {
            length++;
            p = p.parent;
        }
        System.out.println(length);
    }
}
