import java.util.HashSet;
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

class Main {
    static String target = "123804765";
    static int ans = -1;

    static void bfs(String s) {
        Queue<String> q1 = new LinkedList<>();
        Queue<Integer> q2 = new LinkedList<>();
        HashSet<String> vis = new HashSet<>();
        q1.add(s);
        q2.add(0);
        while (!q1.isEmpty()) {
            String a = q1.poll();
            int b = q2.poll();
            if (vis.contains(a)) {
                continue;
            }
            vis.add(a);
            if (a.equals(target)) {
                ans = b;
                return;
            }
            int z = a.indexOf("0");
            for (int i = 0; i < 9; i++) {
                if (Math.abs(i / 3 - z / 3) + Math.abs(i % 3 - z % 3) == 1) {
                    StringBuffer buf = new StringBuffer(a);
                    buf.setCharAt(z, a.charAt(i));
                    buf.setCharAt(i, '0');
                    q1.add(buf.toString());
                    q2.add(b + 1);
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        bfs(sc.next());
        System.out.print(ans);
    }
}
