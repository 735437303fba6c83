package course.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import course.puzzle.model.Board;
import org.junit.jupiter.api.Test;

class SolverTest {
    @Test
    void solvesTheSample() {
        assertEquals(4, new Solver().solve(Board.parse("283104765")));
    }
}
