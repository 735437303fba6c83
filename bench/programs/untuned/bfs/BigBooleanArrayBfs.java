import java.util.Scanner;

class Main {
    // the first eight digits decide the last one
    static boolean[] book = new boolean[87654322];
    static int[] que = new int[200000];
    static int[] step = new int[200000];
    static int[][] next = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int head = 0;
        int tail = 1;
        que[0] = sc.nextInt();
        book[que[0] / 10] = true;
        while (que[head] != 123804765) {
            int[] a = new int[9];
            int t = que[head];
            int zero = 0;
            for (int i = 8; i >= 0; i--) {
                a[i] = t % 10;
                t = t / 10;
                if (a[i] == 0) {
                    zero = i;
                }
            }
            for (int k = 0; k < 4; k++) {
                int tx = zero / 3 + next[k][0];
                int ty = zero % 3 + next[k][1];
                if (tx < 0 || tx > 2 || ty < 0 || ty > 2) {
                    continue;
                }
                int[] b = a.clone();
                b[zero] = b[tx * 3 + ty];
                b[tx * 3 + ty] = 0;
                int sum = 0;
                for (int i = 0; i < 9; i++) {
                    sum = sum * 10 + b[i];
                }
                if (!book[sum / 10]) {
                    book[sum / 10] = true;
                    que[tail] = sum;
                    step[tail] = step[head] + 1;
                    tail++;
                }
            }
            head++;
        }
        System.out.println(step[head]);
    }
}
