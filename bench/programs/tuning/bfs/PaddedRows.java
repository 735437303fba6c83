import java.io.*;
import java.util.*;

public class Main {
    static String pad(String s) {
        return "####" + s.substring(0, 3) + "#" + s.substring(3, 6) + "#" + s.substring(6, 9) + "#####";
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String goal = pad("123804765");
        List<String> current = Collections.singletonList(pad(br.readLine()));
        Set<String> seen = new HashSet<>(current);
        int answer = 0;
        while (!seen.contains(goal)) {
            List<String> following = new ArrayList<>();
            for (String s : current) {
                int at = s.indexOf('0');
                for (int step : new int[] {1, -1, 4, -4}) {
                    if (s.charAt(at + step) == '#') continue;
                    byte[] b = s.getBytes();
                    b[at] = b[at + step];
                    b[at + step] = '0';
                    String t = new String(b);
                    if (seen.add(t)) following.add(t);
                }
            }
            current = following;
            answer++;
        }
        System.out.println(answer);
        br.close();
    }
}
