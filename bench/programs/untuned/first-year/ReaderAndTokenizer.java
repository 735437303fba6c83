import java.io.*;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int lo = 1000, hi = -1000, prev = 1000, cnt = 0;
        for (int i = 0; i < n; i++) {
            int x = Integer.parseInt(st.nextToken());
            if (x > prev) cnt++;
            if (x < lo) lo = x;
            if (x > hi) hi = x;
            prev = x;
        }
        System.out.println(hi - lo + " " + cnt);
    }
}
