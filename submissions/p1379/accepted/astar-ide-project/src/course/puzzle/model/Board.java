package course.puzzle.model;

import java.util.*;

public record Board(List<Integer> tiles) {
    public static final Board GOAL = parse("123804765");

    public static Board parse(String digits) {
        return new Board(digits.trim().chars().map(Character::getNumericValue).boxed().toList());
    }

    public Optional<Board> move(Direction direction) {
        int blank = tiles.indexOf(0);
        int row = blank / 3 + direction.rows;
        int column = blank % 3 + direction.columns;
        if (row < 0 || row > 2 || column < 0 || column > 2) {
            return Optional.empty();
        }
        List<Integer> copy = new ArrayList<>(tiles);
        Collections.swap(copy, blank, 3 * row + column);
        return Optional.of(new Board(copy));
    }

    public int manhattan() {
        int sum = 0;
        for (int tile = 1; tile <= 8; tile++) {
            int at = tiles.indexOf(tile);
            int home = GOAL.tiles.indexOf(tile);
            sum += Math.abs(at / 3 - home / 3) + Math.abs(at % 3 - home % 3);
        }
        return sum;
    }

    /** A quick look at the heuristic. */
    public static void main(String[] args) {
        System.out.println(parse("283104765").manhattan());
    }
}
