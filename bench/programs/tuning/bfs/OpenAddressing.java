import java.io.*;

public class Main {
    static final int SIZE = 1000003;
    static int[] table = new int[SIZE];
    static int[] queue = new int[400000], dist = new int[400000];
    static int[] pow = new int[9];

    static boolean insert(int x) {
        int h = x % SIZE;
        while (table[h] != 0 && table[h] != x) h = (h + 1) % SIZE;
        if (table[h] == x) return false;
        table[h] = x;
        return true;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        st.nextToken();
        pow[0] = 1;
        for (int i = 1; i < 9; i++) pow[i] = pow[i - 1] * 10;
        int front = 0, rear = 1;
        insert(queue[0] = (int) st.nval);
        for (; queue[front] != 123804765; front++) {
            int s = queue[front], z = 0;
            while (s / pow[z] % 10 > 0) z++;
            int[] moves = {z + 3, z - 3, z % 3 == 2 ? 9 : z + 1, z % 3 == 0 ? 9 : z - 1};
            for (int m : moves) {
                if (m < 0 || m > 8) continue;
                int digit = s / pow[m] % 10, t = s - digit * pow[m] + digit * pow[z];
                if (insert(t)) {
                    queue[rear] = t;
                    dist[rear++] = dist[front] + 1;
                }
            }
        }
        System.out.println(dist[front]);
    }
}
