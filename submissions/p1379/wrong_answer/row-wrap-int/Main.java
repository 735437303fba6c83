import java.util.*;

public class Main {
    static int[] move = {-3, -1, 1, 3};

    // the top left is position 1 and the bottom right is position 9
    static int weight(int p) {
        return (int) Math.pow(10, 9 - p);
    }

    static int digit(int state, int p) {
        return state / weight(p) % 10;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int start = in.nextInt();
        Map<Integer, Integer> steps = new HashMap<>();
        Queue<Integer> queue = new ArrayDeque<>();
        steps.put(start, 0);
        queue.add(start);
        while (!queue.isEmpty()) {
            int now = queue.poll();
            if (now == 123804765) {
                System.out.println(steps.get(now));
                return;
            }
            int pos = 1;
            while (digit(now, pos) != 0) pos++;
            for (int m : move) {
                int np = pos + m;
                if (np < 0 || np > 9) continue;
                int tile = digit(now, np);
                int next = now - tile * weight(np) + tile * weight(pos);
                if (!steps.containsKey(next)) {
                    steps.put(next, steps.get(now) + 1);
                    queue.add(next);
                }
            }
        }
        System.out.println(-1);
    }
}
