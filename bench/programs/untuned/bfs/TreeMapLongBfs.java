import java.util.LinkedList;
import java.util.Scanner;
import java.util.TreeMap;

class Main {
    static long encode(int[] a) {
        long r = 0;
        for (int v : a) {
            r = r * 10 + v;
        }
        return r;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        long s = sc.nextLong();
        TreeMap<Long, Integer> mp = new TreeMap<>();
        LinkedList<Long> q = new LinkedList<>();
        mp.put(s, 0);
        q.add(s);
        int[] a = new int[9];
        int[] go = {-3, -1, 1, 3};
        while (q.peek() != 123804765L) {
            long now = q.poll();
            int step = mp.get(now);
            int p = 0;
            for (int i = 8; i >= 0; i--) {
                a[i] = (int) (now % 10);
                now /= 10;
                if (a[i] == 0) {
                    p = i;
                }
            }
            for (int g : go) {
                int t = p + g;
                if (t < 0 || t > 8 || (g == -1 && p % 3 == 0) || (g == 1 && p % 3 == 2)) {
                    continue;
                }
                a[p] = a[t];
                a[t] = 0;
                long code = encode(a);
                if (!mp.containsKey(code)) {
                    mp.put(code, step + 1);
                    q.add(code);
                }
                a[t] = a[p];
                a[p] = 0;
            }
        }
        System.out.println(mp.get(123804765L));
    }
}
