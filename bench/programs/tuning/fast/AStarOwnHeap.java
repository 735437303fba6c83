import java.io.*;
import java.util.*;

public class Main {
    static long[] heap = new long[1 << 18];
    static int size;
    static Map<Integer, Integer> dist = new HashMap<>();
    static int[] ten = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};

    static void relax(int s, int g) {
        if (dist.getOrDefault(s, 1000) <= g) return;
        dist.put(s, g);
        long f = g;
        for (int i = 0; i < 9; i++) {
            int j = "567408321".indexOf('0' + s / ten[i] % 10);
            if (j != 4) f += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
        }
        long key = f << 32 | s;
        int i = ++size;
        for (; i > 1 && heap[i / 2] > key; i /= 2) heap[i] = heap[i / 2];
        heap[i] = key;
    }

    static int pop() {
        long top = heap[1], last = heap[size--];
        int i = 1;
        for (int c = 2; c <= size; i = c, c *= 2) {
            if (c < size && heap[c + 1] < heap[c]) c++;
            if (heap[c] >= last) break;
            heap[i] = heap[c];
        }
        heap[i] = last;
        return (int) top;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));
        in.nextToken();
        relax((int) in.nval, 0);
        for (int s; (s = pop()) != 123804765; ) {
            int z = 0, g = dist.get(s) + 1;
            while (s / ten[z] % 10 != 0) z++;
            for (int p : new int[] {z + 1, z - 1, z + 3, z - 3})
                if (p >= 0 && p < 9 && (p / 3 == z / 3 || p % 3 == z % 3))
                    relax(s + s / ten[p] % 10 * (ten[z] - ten[p]), g);
        }
        try (PrintWriter out = new PrintWriter(System.out)) {
            out.println(dist.get(123804765));
        }
    }
}
