import java.util.Scanner;

// IDA* as a textbook gives it: the Manhattan distance is summed afresh for every board.
public class Main {
    static int[][] board = new int[4][4];
    static int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
    static final int FOUND = -1;

    static int manhattan() {
        int sum = 0;
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++)
                if (board[r][c] != 0)
                    sum += Math.abs(r - (board[r][c] - 1) / 4) + Math.abs(c - (board[r][c] - 1) % 4);
        return sum;
    }

    static int search(int r, int c, int g, int bound, int back) {
        int h = manhattan();
        if (g + h > bound) return g + h;
        if (h == 0) return FOUND;
        int least = Integer.MAX_VALUE;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (d == back || nr < 0 || nr > 3 || nc < 0 || nc > 3) continue;
            board[r][c] = board[nr][nc];
            board[nr][nc] = 0;
            int result = search(nr, nc, g + 1, bound, (d + 2) % 4);
            if (result == FOUND) return FOUND;
            board[nr][nc] = board[r][c];
            board[r][c] = 0;
            least = Math.min(least, result);
        }
        return least;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int blank = 0;
        for (int i = 0; i < 16; i++) {
            board[i / 4][i % 4] = in.nextInt();
            if (board[i / 4][i % 4] == 0) blank = i;
        }
        int bound = manhattan();
        for (int next; (next = search(blank / 4, blank % 4, 0, bound, -1)) != FOUND; ) bound = next;
        System.out.println(bound);
    }
}
