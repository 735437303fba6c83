import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.HashMap;

class Main {
    static final long BASE = 1000000000L;
    static long[] heap = new long[500005];
    static int size = 0;
    static HashMap<Integer, Integer> dis = new HashMap<>();

    static void push(String s, int g) {
        int key = Integer.parseInt(s);
        if (dis.containsKey(key) && dis.get(key) <= g) {
            return;
        }
        dis.put(key, g);
        int f = g;
        for (int i = 0; i < 9; i++) {
            int j = "123804765".indexOf(s.charAt(i));
            if (j != 4) {
                f += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
            }
        }
        long x = f * BASE + key;
        int k = ++size;
        while (k > 1 && heap[k / 2] > x) {
            heap[k] = heap[k / 2];
            k /= 2;
        }
        heap[k] = x;
    }

    static int pop() {
        long top = heap[1];
        long x = heap[size--];
        int k = 1;
        while (k * 2 <= size) {
            int son = k * 2 < size && heap[k * 2 + 1] < heap[k * 2] ? k * 2 + 1 : k * 2;
            if (heap[son] >= x) {
                break;
            }
            heap[k] = heap[son];
            k = son;
        }
        heap[k] = x;
        return (int) (top % BASE);
    }

    public static void main(String[] args) throws Exception {
        push(new BufferedReader(new InputStreamReader(System.in)).readLine().trim(), 0);
        for (int u = pop(); u != 123804765; u = pop()) {
            String s = Long.toString(BASE + u).substring(1);
            int z = s.indexOf('0');
            for (int t = z - 3; t <= z + 3; t += 2) {
                if (t >= 0 && t < 9 && (t / 3 == z / 3 || t % 3 == z % 3)) {
                    char[] c = s.toCharArray();
                    c[z] = c[t];
                    c[t] = '0';
                    push(new String(c), dis.get(u) + 1);
                }
            }
        }
        System.out.println(dis.get(123804765));
    }
}
