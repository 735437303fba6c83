import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Set;

class Main {
    static final int N = 1000010;
    static String[] q = new String[N];
    static int[] d = new int[N];
    static Set<String> st = new HashSet<>();
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out));

    static void swap(char[] a, int i, int j) {
        char t = a[i];
        a[i] = a[j];
        a[j] = t;
    }

    static int bfs(String start) {
        int[] dx = {-1, 0, 1, 0};
        int[] dy = {0, 1, 0, -1};
        int hh = 0;
        int tt = 0;
        q[0] = start;
        st.add(start);
        for (; hh <= tt; hh++) {
            if (q[hh].equals("123804765")) {
                return d[hh];
            }
            char[] g = q[hh].toCharArray();
            int k = q[hh].indexOf('0');
            for (int i = 0; i < 4; i++) {
                int a = k / 3 + dx[i];
                int b = k % 3 + dy[i];
                if (a >= 0 && a < 3 && b >= 0 && b < 3) {
                    swap(g, k, a * 3 + b);
                    String s = new String(g);
                    if (!st.contains(s)) {
                        st.add(s);
                        q[++tt] = s;
                        d[tt] = d[hh] + 1;
                    }
                    swap(g, k, a * 3 + b);
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        out.println(bfs(in.readLine().trim()));
        out.flush();
    }
}
