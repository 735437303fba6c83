import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String from = "", to = "";
        for (int i = 0; i < 9; i++) from += sc.next();
        for (int i = 0; i < 9; i++) to += sc.next();

        int answer = 0;
        int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
        HashMap<String, Integer> level = new HashMap<>();
        ArrayDeque<String> waiting = new ArrayDeque<>();
        level.put(from, 0);
        waiting.add(from);
        while (!waiting.isEmpty()) {
            String state = waiting.poll();
            answer = level.get(state);
            if (state.equals(to)) break;
            int hole = state.indexOf('0');
            for (int d = 0; d < 4; d++) {
                int r = hole / 3 + dr[d], c = hole % 3 + dc[d];
                if (Math.min(r, c) < 0 || Math.max(r, c) > 2) continue;
                char[] next = state.toCharArray();
                next[hole] = next[r * 3 + c];
                next[r * 3 + c] = '0';
                String key = new String(next);
                if (level.putIfAbsent(key, answer + 1) == null) waiting.add(key);
            }
        }
        System.out.println(answer);
    }
}
