import java.util.Arrays;
import java.util.HashSet;
import java.util.Scanner;

class Main {
    static class QNode {
        int[] data;
        int zero;
        int level;
        QNode next;

        QNode(int[] data, int zero, int level) {
            this.data = data;
            this.zero = zero;
            this.level = level;
        }
    }

    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        String s = reader.next();
        int[] a = new int[9];
        for (int i = 0; i < a.length; i++) {
            a[i] = Integer.parseInt(s.substring(i, i + 1));
        }
        int[] end = {1, 2, 3, 8, 0, 4, 7, 6, 5};
        int[] dx = {0, 0, -1, 1};
        int[] dy = {-1, 1, 0, 0};
        HashSet<String> hs = new HashSet<>();
        hs.add(Arrays.toString(a));
        QNode front = new QNode(a, s.indexOf('0'), 0);
        QNode rear = front;
        while (front != null) {
            if (Arrays.equals(front.data, end)) {
                System.out.println(front.level);
                break;
            }
            for (int i = 0; i < 4; i++) {
                int x = front.zero / 3 + dx[i];
                int y = front.zero % 3 + dy[i];
                if (0 <= x && x < 3 && 0 <= y && y < 3) {
                    int[] b = front.data.clone();
                    b[front.zero] = b[x * 3 + y];
                    b[x * 3 + y] = 0;
                    if (hs.add(Arrays.toString(b))) {
                        rear.next = new QNode(b, x * 3 + y, front.level + 1);
                        rear = rear.next;
                    }
                }
            }
            front = front.next;
        }
    }
}
