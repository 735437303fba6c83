import java.util.AbstractMap;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Scanner;

class Main {
    static String end = "123804765";
    static Map<String, Integer> gScore = new HashMap<>();
    static Map<Character, Integer> position = new HashMap<>();

    static int heuristic(String state) {
        int res = 0;
        for (int i = 0; i < state.length(); i++) {
            if (state.charAt(i) == '0') {
                continue;
            }
            int t = position.get(state.charAt(i));
            res += Math.abs(t / 3 - i / 3) + Math.abs(t % 3 - i % 3);
        }
        return res;
    }

    static int astar(String start) {
        int[] dx = {-1, 0, 1, 0};
        int[] dy = {0, 1, 0, -1};
        Queue<Map.Entry<String, Integer>> open = new PriorityQueue<>(Map.Entry.comparingByValue());
        gScore.put(start, 0);
        open.offer(new AbstractMap.SimpleEntry<>(start, heuristic(start)));
        while (!open.isEmpty()) {
            String state = open.poll().getKey();
            int g = gScore.get(state);
            if (state.equals(end)) {
                return g;
            }
            int k = state.indexOf('0');
            for (int i = 0; i < 4; i++) {
                int a = k / 3 + dx[i];
                int b = k % 3 + dy[i];
                if (a >= 0 && a < 3 && b >= 0 && b < 3) {
                    char[] arr = state.toCharArray();
                    arr[k] = arr[a * 3 + b];
                    arr[a * 3 + b] = '0';
                    String next = String.valueOf(arr);
                    Integer old = gScore.get(next);
                    if (old == null || old > g + 1) {
                        gScore.put(next, g + 1);
                        open.offer(new AbstractMap.SimpleEntry<>(next, g + 1 + heuristic(next)));
                    }
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 9; i++) {
            position.put(end.charAt(i), i);
        }
        Scanner sc = new Scanner(System.in);
        System.out.println(astar(sc.next()));
    }
}
