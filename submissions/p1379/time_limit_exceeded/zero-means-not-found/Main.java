import java.util.Scanner;

// IDA* that takes 0 to mean "not found yet", so on the solved board it deepens for ever.
public class Main {
    static char[] b;

    static int search(int z, int came, int moves, long limit) {
        int h = 0;
        for (int i = 0; i < 9; i++) {
            int home = "123804765".indexOf(b[i]);
            if (i != z) h += Math.abs(i / 3 - home / 3) + Math.abs(i % 3 - home % 3);
        }
        if (moves + h > limit) return 0;
        if (h == 0) return moves;
        for (int to = 0; to < 9; to++) {
            if (to == came || Math.abs(to / 3 - z / 3) + Math.abs(to % 3 - z % 3) != 1) continue;
            b[z] = b[to];
            b[to] = '0';
            int answer = search(to, z, moves + 1, limit);
            b[to] = b[z];
            b[z] = '0';
            if (answer != 0) return answer;
        }
        return 0;
    }

    public static void main(String[] args) {
        String s = new Scanner(System.in).next();
        b = s.toCharArray();
        int answer = 0;
        for (long limit = 0; answer == 0; limit++) answer = search(s.indexOf('0'), -1, 0, limit);
        System.out.println(answer);
    }
}
