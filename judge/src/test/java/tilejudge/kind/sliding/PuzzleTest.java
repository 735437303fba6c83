package tilejudge.kind.sliding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilejudge.kind.Assignment;
import tilejudge.kind.CaseFaults;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.PuzzleSpec.Answer;
import tilejudge.kind.sliding.PuzzleSpec.Layout;
import tilejudge.language.Toolchains;
import tilejudge.problem.Folders;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;
import tilejudge.reference.Board;

class PuzzleTest {
  private static final InputForm ONE_BOARD = new InputForm(false, InputForm.Boards.ONE, 1, false);
  private static final Board GOAL = Board.ordered(3, 3);

  private static Puzzle puzzle(Layout layout, Answer answer, boolean shortest) {
    return Puzzle.of(
        new PuzzleSpec(
            3,
            3,
            GOAL.tiles(),
            layout,
            "x",
            answer,
            shortest,
            "unsolvable",
            ONE_BOARD,
            PuzzleSpec.USUAL_WORDS,
            null));
  }

  @Test
  void writesEachLayout() {
    Instance instance = new Instance(Board.parse("012345678"), GOAL);
    assertThat(puzzle(Layout.JOINED, Answer.COUNT, true).input(instance)).isEqualTo("x12345678\n");
    assertThat(puzzle(Layout.SPACED, Answer.COUNT, true).input(instance))
        .isEqualTo("x 1 2 3 4 5 6 7 8\n");
    assertThat(puzzle(Layout.ROWS, Answer.COUNT, true).input(instance))
        .isEqualTo("x 1 2\n3 4 5\n6 7 8\n");
  }

  /** The board {@code 12x453786} is solved by the tiles 3 and 6. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TILES | 4 | Move 1 is illegal: tile 4, at row 2, column 1, is not next to the blank, at row 1, column 3.
          TILES | 3 | After 1 move the path ends at 123450786, not at the goal 123456780.
          TILES | 3 6 8 8 | The path reaches the goal but is 2 moves too long: it has 4, and the shortest has 2.
          TILES | 3 06 | Move 2 is "06", which is not a tile from 1 to 8.
          TILES | 9 | Move 1 is "9", which is not a tile from 1 to 8.
          TILES | '' | The program printed no moves, but the board is not solved.
          TILES | unsolvable | The output says that there is no solution, but there is one.
          DIRECTIONS | dr | Move 2 is illegal: it takes the blank, at row 2, column 3, off the board.
          DIRECTIONS | u | Move 1 is illegal: it takes the blank, at row 1, column 3, off the board.
          DIRECTIONS | dx | Move 2 is "x", which is not one of the letters u, d, l and r.
          """)
  void aWrongPathIsToldWhy(Answer answer, String output, String objection) {
    String best = answer == Answer.TILES ? "3 6\n" : "dd\n";
    assertThat(puzzle(Layout.JOINED, answer, true).checker().objection("12x453786\n", best, output))
        .contains(objection);
  }

  @Test
  void anyShortestPathIsRight() {
    Puzzle puzzle = puzzle(Layout.JOINED, Answer.DIRECTIONS, true);

    assertThat(puzzle.checker().objection("1234x8765", "rdlurd", "D R U L D R\r\n")).isEmpty();
    assertThat(puzzle.checker().objection("12345678x", "\n", "")).isEmpty();
  }

  @Test
  void anUnsolvableBoardNeedsItsWord() {
    Puzzle puzzle = puzzle(Layout.JOINED, Answer.DIRECTIONS, false);
    assertThat(puzzle.checker().objection("21345678x", "unsolvable\n", "unsolvable")).isEmpty();
    assertThat(puzzle.checker().objection("21345678x", "unsolvable\n", ""))
        .get()
        .asString()
        .contains("no solution");
  }

  @Test
  void anEndlessPathIsNotKept() {
    Reply reply =
        puzzle(Layout.JOINED, Answer.DIRECTIONS, false)
            .readOutput(new Instance(GOAL, GOAL), "lr".repeat(Puzzle.MOST_MOVES));
    assertThat(reply).isInstanceOf(Reply.Unreadable.class);
  }

  @Test
  void aLetterThatLeavesTheBoardIsPlayedAsTheProgramMeantIt() {
    Puzzle puzzle = puzzle(Layout.JOINED, Answer.DIRECTIONS, true);
    for (String start : List.of("123450678", "123456087")) {
      Instance instance = new Instance(Board.parse(start), GOAL);
      Reply.Path path = (Reply.Path) puzzle.readOutput(instance, start.endsWith("8") ? "rrr" : "l");
      assertThat(path.illegalSteps()).containsExactly(1);
      assertThat(path.end()).isEqualTo(GOAL);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "113456780,1,tile 1 is repeated",
    "12345678,1,the blank is missing",
    "213456780,1,has no solution",
    "123456708,one,the reference solution gives \"1\"",
    "123456708,3,the reference solution gives \"1\""
  })
  void aMistypedCaseIsRefused(String input, String answer, String complaint, @TempDir Path folder) {
    Folders.write(
        folder,
        "problem.yaml",
        "formatVersion: 1\npuzzle: {goal: 123456780, layout: joined}",
        "a.in",
        input,
        "a.ans",
        answer);
    Problem problem = Problems.load(folder);
    assertThatThrownBy(() -> CaseFaults.refuseAny(Assignment.of(problem, Toolchains.whenNeeded())))
        .hasMessageContainingAll("a.in", complaint);
  }

  @Property(seed = "1", tries = 300)
  void whatIsWrittenIsReadBack(
      @ForAll @IntRange(min = 2, max = 4) int rows,
      @ForAll @IntRange(min = 2, max = 4) int columns,
      @ForAll Layout layout,
      @ForAll Answer answer,
      @ForAll long seed) {
    Layout possible = layout == Layout.JOINED && rows * columns > 10 ? Layout.SPACED : layout;
    Puzzle puzzle =
        Puzzle.of(
            new PuzzleSpec(
                rows,
                columns,
                null,
                possible,
                "0",
                answer,
                true,
                null,
                ONE_BOARD,
                PuzzleSpec.USUAL_WORDS,
                null));
    Random random = new Random(seed);
    List<Board> walk = new ArrayList<>(List.of(Board.ordered(rows, columns).shuffled(random)));
    for (int steps = random.nextInt(12); steps > 0; steps--) {
      List<Board> next = walk.get(walk.size() - 1).neighbours();
      walk.add(next.get(random.nextInt(next.size())));
    }
    Instance instance = new Instance(walk.get(0), walk.get(walk.size() - 1));
    assertThat(puzzle.readInput(puzzle.input(instance))).isEqualTo(instance);
    assertThat(puzzle.readOutput(instance, puzzle.answer(walk)))
        .isEqualTo(
            answer == Answer.COUNT
                ? new Reply.Count(walk.size() - 1)
                : new Reply.Path(walk, List.of()));
  }
}
