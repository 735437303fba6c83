import java.util.*;

// Indexes an array by the board as a number, which takes 3.5 GB.
public class Main {
    public static void main(String[] args) {
        int[] steps = new int[876543211];
        Queue<String> q = new ArrayDeque<>(List.of(new Scanner(System.in).next()));
        steps[Integer.parseInt(q.peek())] = 1;
        while (steps[123804765] == 0) {
            String s = q.poll();
            int z = s.indexOf('0');
            for (int i = 0; i < 9; i++) {
                if (Math.abs(i / 3 - z / 3) + Math.abs(i % 3 - z % 3) != 1) continue;
                String t = s.replace(s.charAt(i), '_').replace('0', s.charAt(i)).replace('_', '0');
                if (steps[Integer.parseInt(t)] == 0) {
                    steps[Integer.parseInt(t)] = steps[Integer.parseInt(s)] + 1;
                    q.add(t);
                }
            }
        }
        System.out.println(steps[123804765] - 1);
    }
}
