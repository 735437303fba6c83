package course.puzzle.model;

public enum Direction {
    UP(-1, 0), DOWN(1, 0), LEFT(0, -1), RIGHT(0, 1);

    final int rows;
    final int columns;

    Direction(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
    }
}
