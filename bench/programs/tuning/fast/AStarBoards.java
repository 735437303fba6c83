import java.util.*;

enum Direction {
    NORTH(-1, 0), EAST(0, 1), SOUTH(1, 0), WEST(0, -1);

    final int dr, dc;

    Direction(int dr, int dc) { this.dr = dr; this.dc = dc; }
}

class SearchNode {
    static final int[][] TARGET = {{1, 1}, {0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}, {1, 0}};
    final int[][] grid;
    int moves, manhattan, row, col;

    SearchNode(int[][] grid, int moves) {
        this.grid = grid;
        this.moves = moves;
        for (int r = 0; r < 3; r++)
            for (int c = 0; c < 3; c++)
                if (grid[r][c] == 0) { row = r; col = c; }
                else manhattan += Math.abs(r - TARGET[grid[r][c]][0]) + Math.abs(c - TARGET[grid[r][c]][1]);
    }

    SearchNode go(Direction d) {
        int r = row + d.dr, c = col + d.dc;
        if (r < 0 || r > 2 || c < 0 || c > 2) return null;
        int[][] copy = {grid[0].clone(), grid[1].clone(), grid[2].clone()};
        copy[row][col] = copy[r][c];
        copy[r][c] = 0;
        return new SearchNode(copy, moves + 1);
    }
}

public class Main {
    public static void main(String[] args) {
        String text = new Scanner(System.in).nextLine();
        int[][] grid = new int[3][3];
        for (int i = 0; i < 9; i++) grid[i / 3][i % 3] = Character.getNumericValue(text.charAt(i));
        PriorityQueue<SearchNode> fringe = new PriorityQueue<>(Comparator.comparing(n -> n.moves + n.manhattan));
        Set<String> explored = new HashSet<>();
        fringe.add(new SearchNode(grid, 0));
        while (fringe.peek().manhattan != 0) {
            SearchNode node = fringe.poll();
            if (!explored.add(Arrays.deepToString(node.grid))) continue;
            for (Direction d : Direction.values()) Optional.ofNullable(node.go(d)).ifPresent(fringe::add);
        }
        System.out.println(fringe.peek().moves);
    }
}
