import java.util.*;

// Breadth-first search, layer by layer, that only avoids undoing its last move. Each layer is
// about twice the one before, so it solves the easy boards and no others.
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long[] boards = {0};
        byte[] blanks = {0}; // the blank's cell, and above it the cell that it came from
        for (int cell = 0; cell < 16; cell++) {
            long tile = in.nextInt();
            boards[0] |= tile << 4 * cell;
            if (tile == 0) blanks[0] = (byte) (cell * 17);
        }
        for (int moves = 0, count = 1; ; moves++) {
            long[] nextBoards = new long[3 * count + 1];
            byte[] nextBlanks = new byte[3 * count + 1];
            int size = 0;
            for (int i = 0; i < count; i++) {
                if (boards[i] == 0x0fedcba987654321L) {
                    System.out.println(moves);
                    return;
                }
                int z = blanks[i] & 15, came = blanks[i] >> 4 & 15;
                for (int d = 0; d < 4; d++) {
                    int row = z / 4 + (d - 1) % 2, col = z % 4 + (d - 2) % 2, to = row * 4 + col;
                    if (row < 0 || row > 3 || col < 0 || col > 3 || to == came) continue;
                    long tile = boards[i] >>> 4 * to & 15;
                    nextBoards[size] = boards[i] ^ tile << 4 * to ^ tile << 4 * z;
                    nextBlanks[size++] = (byte) (z << 4 | to);
                }
            }
            boards = nextBoards;
            blanks = nextBlanks;
            count = size;
        }
    }
}
