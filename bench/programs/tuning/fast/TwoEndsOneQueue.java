import java.util.*;

public class Main {
    static Map<Integer, Integer> side = new HashMap<>(), steps = new HashMap<>();
    static Queue<Integer> q = new LinkedList<>();

    static void put(int state, int from, int count) {
        if (!side.containsKey(state)) {
            side.put(state, from);
            steps.put(state, count);
            q.add(state);
        } else if (side.get(state) != from) {
            System.out.println(count + steps.get(state));
            System.exit(0);
        }
    }

    public static void main(String[] args) {
        put(new Scanner(System.in).nextInt(), 1, 0);
        put(123804765, 2, 0);
        int[] a = new int[9];
        while (true) {
            int u = q.poll(), z = 0;
            for (int i = 8, t = u; i >= 0; i--, t /= 10) if ((a[i] = t % 10) == 0) z = i;
            for (int p = 0; p < 9; p++) {
                if (Math.abs(p / 3 - z / 3) + Math.abs(p % 3 - z % 3) != 1) continue;
                int v = 0;
                for (int i = 0; i < 9; i++) v = v * 10 + a[i == z ? p : i == p ? z : i];
                put(v, side.get(u), steps.get(u) + 1);
            }
        }
    }
}
