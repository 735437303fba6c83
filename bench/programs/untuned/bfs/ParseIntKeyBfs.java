import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.Map;
import java.util.Queue;

class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int[][] f = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        Map<Integer, Integer> map = new HashMap<>();
        Queue<Integer> que = new LinkedList<>();
        map.put(n, 0);
        que.offer(n);
        while (!que.isEmpty() && !map.containsKey(123804765)) {
            int t = que.poll();
            String s = t + "";
            if (s.length() < 9) {
                s = "0" + s;
            }
            int idx = s.indexOf('0');
            for (int i = 0; i < 4; i++) {
                int x = idx / 3 + f[i][0];
                int y = idx % 3 + f[i][1];
                if (x < 0 || x > 2 || y < 0 || y > 2) {
                    continue;
                }
                char[] cs = s.toCharArray();
                cs[idx] = cs[x * 3 + y];
                cs[x * 3 + y] = '0';
                int k = Integer.parseInt(new String(cs));
                if (map.containsKey(k)) {
                    continue;
                }
                map.put(k, map.get(t) + 1);
                que.offer(k);
            }
        }
        System.out.println(map.get(123804765));
    }
}
