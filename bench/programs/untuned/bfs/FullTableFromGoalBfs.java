import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

class Main {
    static Map<String, Integer> table = new HashMap<>();

    // moves can be undone, so search from the goal once and look the answer up
    static void init() {
        int[] d = {0, 1, 0, -1, 0};
        Queue<String> q = new ArrayDeque<>();
        q.offer("123804765");
        table.put("123804765", 0);
        while (!q.isEmpty()) {
            String u = q.poll();
            int w = table.get(u);
            int pos = u.indexOf('0');
            for (int i = 0; i < 4; i++) {
                int x = pos / 3 + d[i];
                int y = pos % 3 + d[i + 1];
                if (x < 0 || y < 0 || x == 3 || y == 3) {
                    continue;
                }
                char[] arr = u.toCharArray();
                arr[pos] = arr[x * 3 + y];
                arr[x * 3 + y] = '0';
                String v = String.valueOf(arr);
                if (table.putIfAbsent(v, w + 1) == null) {
                    q.offer(v);
                }
            }
        }
    }

    public static void main(String[] args) {
        init();
        Scanner sc = new Scanner(System.in);
        while (sc.hasNext()) {
            System.out.println(table.get(sc.next()));
        }
    }
}
