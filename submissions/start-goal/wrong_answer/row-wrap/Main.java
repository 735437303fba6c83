import java.util.*;

public class Main {
    static List<Integer> read(Scanner in) {
        List<Integer> board = new ArrayList<>();
        while (board.size() < 9) board.add(in.nextInt());
        return board;
    }

    /** Every board one move from a board in the layer that this side has not seen. */
    static Set<List<Integer>> expand(Set<List<Integer>> layer, Set<List<Integer>> seen) {
        Set<List<Integer>> next = new HashSet<>();
        for (List<Integer> board : layer) {
            int blank = board.indexOf(0);
            for (int offset : new int[] {1, -1, 3, -3}) {
                if (blank + offset < 0 || blank + offset > 8) continue;
                List<Integer> moved = new ArrayList<>(board);
                Collections.swap(moved, blank, blank + offset);
                if (seen.add(moved)) next.add(moved);
            }
        }
        return next;
    }

    static int inversions(List<Integer> board) {
        int count = 0;
        for (int i = 0; i < 9; i++)
            for (int j = i + 1; j < 9; j++)
                if (board.get(j) != 0 && board.get(i) > board.get(j)) count++;
        return count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Integer> start = read(in), goal = read(in);
        if (inversions(start) % 2 != inversions(goal) % 2) {
            System.out.println(-1);
            return;
        }
        Set<List<Integer>> front = Set.of(start), back = Set.of(goal);
        Set<List<Integer>> seenFront = new HashSet<>(front), seenBack = new HashSet<>(back);
        int moves = 0;
        while (Collections.disjoint(front, back)) {
            if (moves++ % 2 == 0) front = expand(front, seenFront);
            else back = expand(back, seenBack);
        }
        System.out.println(moves);
    }
}
