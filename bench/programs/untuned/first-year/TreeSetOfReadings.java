import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        TreeSet<Integer> seen = new TreeSet<Integer>();
        Integer before = null;
        int answer = 0;
        for (int left = stdin.nextInt(); left > 0; left--) {
            int now = Integer.valueOf(stdin.next());
            seen.add(now);
            if (before != null && before < now) answer++;
            before = now;
        }
        StringBuilder out = new StringBuilder();
        out.append(seen.last() - seen.first()).append(' ').append(answer);
        System.out.println(out.toString());
    }
}
