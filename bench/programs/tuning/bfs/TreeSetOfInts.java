import java.util.*;

public class Main {
    static class Pair {
        int value, steps;

        Pair(int v, int s) { value = v; steps = s; }
    }

    public static void main(String[] args) {
        TreeSet<Integer> set = new TreeSet<>();
        Queue<Pair> q = new LinkedList<>();
        q.add(new Pair(new Scanner(System.in).nextInt(), 0));
        set.add(q.peek().value);
        int[] dir = {-3, 3, -1, 1};
        while (true) {
            Pair p = q.poll();
            if (p.value == 123804765) {
                System.out.print(p.steps);
                System.exit(0);
            }
            int[] d = new int[9];
            int z = 0;
            for (int i = 0, v = p.value; i < 9; i++, v /= 10) if ((d[i] = v % 10) == 0) z = i;
            for (int i = 0; i < 4; i++) {
                int t = z + dir[i], v = 0;
                if (t < 0 || t > 8 || (i >= 2 && t / 3 != z / 3)) continue;
                for (int j = 8; j >= 0; j--) v = v * 10 + (j == z ? d[t] : j == t ? 0 : d[j]);
                if (set.add(v)) q.add(new Pair(v, p.steps + 1));
            }
        }
    }
}
