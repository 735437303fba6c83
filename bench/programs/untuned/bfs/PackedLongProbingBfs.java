import java.io.IOException;

class Main {
    static final int SIZE = 999983;
    static long[] table = new long[SIZE];
    static long[] queue = new long[181441];
    static int[] depth = new int[181441];
    static int tail = 0;

    static void add(long s, int d) {
        int h = (int) (s % SIZE);
        while (table[h] != 0) {
            if (table[h] == s) {
                return;
            }
            h = (h + 1) % SIZE;
        }
        table[h] = s;
        queue[tail] = s;
        depth[tail++] = d;
    }

    static long slide(long s, int zero, int from) {
        long v = (s >> (from * 4)) & 15;
        return s ^ (v << (from * 4)) ^ (v << (zero * 4));
    }

    public static void main(String[] args) throws IOException {
        long start = 0;
        for (int i = 0; i < 9; i++) {
            start = (start << 4) | (System.in.read() - '0');
        }
        add(start, 0);
        for (int i = 0; i < tail; i++) {
            long s = queue[i];
            if (s == 0x123804765L) {
                System.out.println(depth[i]);
                return;
            }
            int z = 0;
            while (((s >> (z * 4)) & 15) != 0) {
                z++;
            }
            if (z >= 3) {
                add(slide(s, z, z - 3), depth[i] + 1);
            }
            if (z <= 5) {
                add(slide(s, z, z + 3), depth[i] + 1);
            }
            if (z % 3 > 0) {
                add(slide(s, z, z - 1), depth[i] + 1);
            }
            if (z % 3 < 2) {
                add(slide(s, z, z + 1), depth[i] + 1);
            }
        }
    }
}
