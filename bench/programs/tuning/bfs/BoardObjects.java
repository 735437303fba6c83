import java.util.*;

class Board {
    private final int[][] tiles = new int[3][3];
    int depth;

    Board(String digits) {
        for (int i = 0; i < 9; i++) tiles[i / 3][i % 3] = digits.charAt(i) - '0';
    }

    private Board(Board from, int r, int c, int r2, int c2) {
        for (int i = 0; i < 3; i++) System.arraycopy(from.tiles[i], 0, tiles[i], 0, 3);
        tiles[r][c] = tiles[r2][c2];
        tiles[r2][c2] = 0;
        depth = from.depth + 1;
    }

    List<Board> neighbors() {
        List<Board> list = new ArrayList<>();
        for (int r = 0; r < 3; r++)
            for (int c = 0; c < 3; c++) {
                if (tiles[r][c] != 0) continue;
                if (r > 0) list.add(new Board(this, r, c, r - 1, c));
                if (r < 2) list.add(new Board(this, r, c, r + 1, c));
                if (c > 0) list.add(new Board(this, r, c, r, c - 1));
                if (c < 2) list.add(new Board(this, r, c, r, c + 1));
            }
        return list;
    }

    @Override public boolean equals(Object o) { return o instanceof Board b && Arrays.deepEquals(tiles, b.tiles); }

    @Override public int hashCode() { return Arrays.deepHashCode(tiles); }
}

public class Main {
    public static void main(String[] args) {
        Board board = new Board(new Scanner(System.in).next()), goal = new Board("123804765");
        Set<Board> explored = new HashSet<>(List.of(board));
        Queue<Board> queue = new LinkedList<>();
        while (!board.equals(goal)) {
            for (Board next : board.neighbors()) if (explored.add(next)) queue.add(next);
            board = queue.poll();
        }
        System.out.println(board.depth);
    }
}
