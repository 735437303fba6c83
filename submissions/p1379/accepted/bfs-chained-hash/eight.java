import java.util.Scanner;

class eight {
    static final int MOD = 100003;
    static int[] first = new int[MOD], next = new int[200000];
    static int[] state = new int[200000], depth = new int[200000];
    static int size = 0;
    static int[] ten = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};

    static void visit(int s, int d) {
        if (s == 123804765) {
            System.out.print(d);
            System.exit(0);
        }
        for (int i = first[s % MOD]; i != 0; i = next[i])
            if (state[i] == s) return;
        state[++size] = s;
        depth[size] = d;
        next[size] = first[s % MOD];
        first[s % MOD] = size;
    }

    static int slide(int s, int blank, int from) {
        return s + s / ten[from] % 10 * (ten[blank] - ten[from]);
    }

    public static void main(String[] args) {
        visit(new Scanner(System.in).nextInt(), 0);
        for (int i = 1; i <= size; i++) {
            int s = state[i], p = 0;
            while (s / ten[p] % 10 != 0) p++;
            if (p % 3 != 0) visit(slide(s, p, p - 1), depth[i] + 1);
            if (p % 3 != 2) visit(slide(s, p, p + 1), depth[i] + 1);
            if (p >= 3) visit(slide(s, p, p - 3), depth[i] + 1);
            if (p < 6) visit(slide(s, p, p + 3), depth[i] + 1);
        }
    }
}
