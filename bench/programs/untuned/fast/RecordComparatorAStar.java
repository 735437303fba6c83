import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.Set;

class Main {
    private static final String TARGET = "123804765";

    private record Entry(String board, int cost, int estimate) {
        int total() {
            return cost + estimate;
        }
    }

    private static int distance(int a, int b) {
        return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
    }

    private static int manhattan(String board) {
        int total = 0;
        for (char tile = '1'; tile <= '8'; tile++) {
            total += distance(board.indexOf(tile), TARGET.indexOf(tile));
        }
        return total;
    }

    public static void main(String[] args) {
        String start = new Scanner(System.in).nextLine().strip();
        var open = new PriorityQueue<Entry>(Comparator.comparingInt(Entry::total).thenComparingInt(Entry::estimate));
        Set<String> done = new HashSet<>();
        open.add(new Entry(start, 0, manhattan(start)));
        while (open.peek().estimate() > 0) {
            Entry entry = open.remove();
            if (!done.add(entry.board())) {
                continue;
            }
            int blank = entry.board().indexOf('0');
            for (int cell = 0; cell < 9; cell++) {
                if (distance(blank, cell) == 1) {
                    char tile = entry.board().charAt(cell);
                    String next = entry.board().replace('0', 'x').replace(tile, '0').replace('x', tile);
                    if (!done.contains(next)) {
                        open.add(new Entry(next, entry.cost() + 1, manhattan(next)));
                    }
                }
            }
        }
        System.out.println(open.peek().cost());
    }
}
