import java.util.*;

// Reads nine integers, but the input is one word of nine digits.
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Integer> start = new ArrayList<>();
        for (int i = 0; i < 9; i++) start.add(in.nextInt());
        List<Integer> goal = List.of(1, 2, 3, 8, 0, 4, 7, 6, 5);
        Map<List<Integer>, Integer> moves = new HashMap<>(Map.of(start, 0));
        Queue<List<Integer>> queue = new LinkedList<>(List.of(start));
        while (!moves.containsKey(goal)) {
            List<Integer> board = queue.remove();
            int z = board.indexOf(0);
            for (int i = 0; i < 9; i++) {
                if (Math.abs(i / 3 - z / 3) + Math.abs(i % 3 - z % 3) != 1) continue;
                List<Integer> next = new ArrayList<>(board);
                Collections.swap(next, i, z);
                if (moves.putIfAbsent(next, moves.get(board) + 1) == null) queue.add(next);
            }
        }
        System.out.println(moves.get(goal));
    }
}
