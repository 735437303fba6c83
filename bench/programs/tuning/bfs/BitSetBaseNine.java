import java.util.*;

public class Main {
    private final BitSet seen = new BitSet(43046721);
    private final ArrayList<char[]> order = new ArrayList<>();
    private final ArrayList<Integer> depth = new ArrayList<>();

    private void reach(char[] board, int steps) {
        int key = 0;
        for (int i = 0; i < 8; i++) key = key * 9 + board[i] - '0';
        if (!seen.get(key)) {
            seen.set(key);
            order.add(board);
            depth.add(steps);
        }
    }

    private int solve(String start) {
        reach(start.toCharArray(), 0);
        for (int i = 0; ; i++) {
            String text = new String(order.get(i));
            if (text.equals("123804765")) return depth.get(i);
            int z = text.indexOf('0');
            for (int r = Math.max(0, z / 3 - 1); r <= Math.min(2, z / 3 + 1); r++)
                for (int c = Math.max(0, z % 3 - 1); c <= Math.min(2, z % 3 + 1); c++)
                    if ((r == z / 3) != (c == z % 3)) {
                        char[] next = text.toCharArray();
                        next[z] = next[r * 3 + c];
                        next[r * 3 + c] = '0';
                        reach(next, depth.get(i) + 1);
                    }
        }
    }

    public static void main(String[] args) {
        System.out.println(new Main().solve(new Scanner(System.in).next()));
    }
}
