import java.util.*;

public class Main {
    static class State {
        char[][] grid = new char[3][];
        int x, y, step;

        @Override
        public String toString() {
            StringBuilder sb = new StringBuilder();
            for (char[] row : grid) sb.append(row);
            return sb.toString();
        }
    }

    public static void main(String[] args) {
        String line = new Scanner(System.in).next();
        State s = new State();
        for (int i = 0; i < 3; i++) s.grid[i] = line.substring(3 * i, 3 * i + 3).toCharArray();
        s.x = line.indexOf('0') / 3;
        s.y = line.indexOf('0') % 3;
        int[] turn = {0, 1, 0, -1, 0};
        Set<String> visited = new HashSet<>(List.of(line));
        Queue<State> queue = new LinkedList<>();
        while (!s.toString().equals("123804765")) {
            for (int k = 0; k < 4; k++) {
                State t = new State();
                t.x = s.x + turn[k];
                t.y = s.y + turn[k + 1];
                if (t.x < 0 || t.x > 2 || t.y < 0 || t.y > 2) continue;
                for (int i = 0; i < 3; i++) t.grid[i] = s.grid[i].clone();
                t.grid[s.x][s.y] = t.grid[t.x][t.y];
                t.grid[t.x][t.y] = '0';
                t.step = s.step + 1;
                if (visited.add(t.toString())) queue.offer(t);
            }
            s = queue.poll();
        }
        System.out.println(s.step);
    }
}
