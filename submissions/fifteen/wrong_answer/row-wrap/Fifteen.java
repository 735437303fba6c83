import java.util.Scanner;

public class Fifteen {
    static final int[] MOVES = {-4, -1, 1, 4};
    static final int[] board = new int[16];
    static int limit, nextLimit;

    static int away(int tile, int cell) {
        return Math.abs((tile - 1) / 4 - cell / 4) + Math.abs((tile - 1) % 4 - cell % 4);
    }

    /** The length of a solution within the limit, or -1. */
    static int ida(int blank, int last, int g, int h) {
        if (g + h > limit) {
            nextLimit = Math.min(nextLimit, g + h);
            return -1;
        }
        if (h == 0) return g;
        for (int move : MOVES) {
            int cell = blank + move;
            if (cell < 0 || cell > 15 || cell == last) continue;
            int tile = board[cell];
            board[blank] = tile;
            board[cell] = 0;
            int found = ida(cell, blank, g + 1, h - away(tile, cell) + away(tile, blank));
            board[cell] = tile;
            board[blank] = 0;
            if (found >= 0) return found;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int blank = 0, h = 0;
        for (int i = 0; i < 16; i++) {
            board[i] = in.nextInt();
            if (board[i] == 0) blank = i;
            else h += away(board[i], i);
        }
        int length = -1;
        for (limit = h; length < 0; limit = nextLimit) {
            nextLimit = Integer.MAX_VALUE;
            length = ida(blank, -1, 0, h);
        }
        System.out.println(length);
    }
}
