import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
    static Map<Integer, Integer> visit = new HashMap<>();
    static int[] dr = {0, 0, 1, -1}, dc = {1, -1, 0, 0};

    static int bfs(int start) {
        Queue<Integer> q = new LinkedList<>();
        q.offer(start);
        visit.put(start, 0);
        while (!q.isEmpty()) {
            int num = q.poll();
            if (num == 123894765) return visit.get(num);
            String now = Integer.toString(num);
            int idx = now.indexOf('9');
            for (int d = 0; d < 4; d++) {
                int nr = idx / 3 + dr[d], nc = idx % 3 + dc[d];
                if (nr < 0 || nc < 0 || nr >= 3 || nc >= 3) continue;
                StringBuilder sb = new StringBuilder(now);
                sb.setCharAt(idx, now.charAt(nr * 3 + nc));
                sb.setCharAt(nr * 3 + nc, '9');
                int next = Integer.parseInt(sb.toString());
                if (visit.containsKey(next)) continue;
                visit.put(next, visit.get(num) + 1);
                q.offer(next);
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        StringTokenizer st = new StringTokenizer(br.readLine());
        bw.write(String.valueOf(bfs(Integer.parseInt(st.nextToken().replace("0", "9")))));
        bw.newLine();
        bw.close();
    }
}
