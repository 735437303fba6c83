import java.io.*;

public class Puzzle {
    static int[] board = new int[9], home = new int[9];

    static int apart(int a, int b) {
        return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
    }

    static boolean reach(int blank, int came, int left) {
        int h = 0;
        for (int i = 0; i < 9; i++) if (i != blank) h += apart(i, home[board[i]]);
        if (h == 0 || h > left) return h == 0;
        for (int to = 0; to < 9; to++) {
            if (to == came || apart(to, blank) != 1) continue;
            board[blank] = board[to];
            if (reach(to, blank, left - 1)) return true;
            board[to] = board[blank];
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));
        int blank = 0, inversions = 0;
        for (int i = 0; i < 18; i++) {
            in.nextToken();
            if (i < 9) board[i] = (int) in.nval;
            else home[(int) in.nval] = i - 9;
        }
        for (int i = 0; i < 9; i++) {
            if (board[i] == 0) blank = i;
            for (int j = 0; j < i; j++)
                if (board[i] != 0 && board[j] != 0 && home[board[j]] > home[board[i]]) inversions++;
        }
        int moves = -1;
        if (inversions % 2 == 0) {
            do moves++; while (!reach(blank, -1, moves));
        }
        System.out.println(moves);
    }
}
