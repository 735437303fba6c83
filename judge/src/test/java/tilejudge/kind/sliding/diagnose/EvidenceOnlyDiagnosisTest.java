package tilejudge.kind.sliding.diagnose;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.kind.sliding.diagnose.Programs.counting;
import static tilejudge.kind.sliding.diagnose.Programs.legal;
import static tilejudge.kind.sliding.diagnose.Programs.printing;
import static tilejudge.kind.sliding.diagnose.Programs.shortest;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tilejudge.kind.Diagnosis;
import tilejudge.kind.sliding.CourseFormat;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.diagnose.Programs.Search;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.Puzzles;
import tilejudge.problem.TestCase;
import tilejudge.reference.Board;

/** A diagnosis says what the runs show and no more, whatever the format. */
class EvidenceOnlyDiagnosisTest {
  private static final Search RIGHT = shortest(legal(3));
  private static final ToIntFunction<Instance> DEPTH = counting(RIGHT);

  private final Simulation p1379 = Simulation.of(Puzzles.P1379);
  @TempDir Path folder;

  @Test
  void promptsAndBoardsAreNotTakenForNoSolution() {
    Function<Instance, String> boards =
        i ->
            "Enter the board:\n"
                + RIGHT.apply(i).stream().map(b -> b.tiles() + "\n").collect(joining());

    assertThat(p1379.diagnose(boards).orElseThrow().explanation())
        .contains("No answer could be read")
        .doesNotContain("no solution");
    Function<Instance, String> withCount =
        i -> boards.apply(i) + "Solved in " + DEPTH.applyAsInt(i) + " moves\n" + i.goal().tiles();
    assertThat(p1379.diagnose(withCount).orElseThrow().faults()).containsExactly("extra-output");
    assertThat(p1379.diagnose(i -> "-1").orElseThrow().explanation())
        .contains("no solution for any");
  }

  @Test
  void longerSolutionsGetNoAdviceAboutAnAlgorithm() {
    Diagnosis far = p1379.diagnose(i -> DEPTH.applyAsInt(i) * 101 + "").orElseThrow();
    Diagnosis near =
        p1379.diagnose(printing(p1379.puzzle, Programs.aStar(legal(3), true))).orElseThrow();

    assertThat(far.explanation()).contains("far longer");
    assertThat(near.explanation()).contains("sometimes");
    assertThat(List.of(far, near))
        .allSatisfy(
            found -> {
              assertThat(found.fault()).isEqualTo("not-shortest");
              assertThat(found.explanation()).doesNotContain("A*", "estimate");
            });
  }

  @Test
  void otherWordsForNoSolutionGetNoAdviceAboutParity() {
    Simulation on = Simulation.of(Puzzles.START_GOAL);
    for (String words : List.of("Impossible!", "can't be done")) {
      assertThat(
              on.diagnose(i -> i.isSolvable() ? DEPTH.applyAsInt(i) + "" : words)
                  .orElseThrow()
                  .explanation())
          .contains("print exactly \"-1\"")
          .doesNotContain("parity");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"P1379", "START_GOAL", "TILE_PATH", "ANY_DIRECTIONS", "FIFTEEN"})
  void aParityTestThatCountsTheBlankIsNamed(Puzzles kind) {
    Simulation on = Simulation.of(kind);
    Function<Instance, String> right = printing(on.puzzle, on.catalog::solution);

    Diagnosis found =
        on.diagnose(
                i ->
                    (inversions(i.start()) + inversions(i.goal())) % 2 == 0
                        ? right.apply(i)
                        : on.puzzle.unsolvableAnswer().orElse("-1"))
            .orElseThrow();

    assertThat(found.faults()).containsExactly("parity-counts-blank");
    assertThat(found.picture()).isNotNull();
  }

  @Test
  void aFailureThatIsAllInTheSpacingIsNotCalledRandom() {
    Puzzle puzzle = Puzzles.TILE_PATH.puzzle();
    Simulation on = withCases(puzzle, 1, input -> input.replace(" ", "  "));

    Diagnosis found =
        on.gradeOnText(input -> input.contains("  ") ? "-1" : answers(puzzle, RIGHT).apply(input))
            .diagnosis();

    assertThat(found.explanation()).isEqualTo(FaultWording.SPACING);
    assertThat(found.input()).contains("  ");
    assertThat(found.secret()).isFalse();
    assertThat(
            on.gradeOnText(answers(puzzle, shortest(Programs.rowWrap(3, 3)))).diagnosis().fault())
        .isEqualTo("row-wrap");
  }

  @ParameterizedTest
  @EnumSource
  void aRowWrapIsNamedAndDrawnInEveryFormat(CourseFormat format) {
    Puzzle puzzle = format.puzzle(folder);
    Simulation on =
        withCases(puzzle, Math.min(3, puzzle.spec().input().mostBoards()), input -> input);
    Search wrap = shortest(Programs.rowWrap(3, 3));
    Diagnosis found =
        on.gradeOnText(answers(puzzle, i -> i.isSolvable() ? wrap.apply(i) : List.of()))
            .diagnosis();

    assertThat(found.faults()).containsExactly("row-wrap");
    assertThat(found.picture()).isNotNull();
    assertThat(found.secret()).isFalse();
    assertThat(puzzle.readAll(found.input())).hasSize(1);
  }

  @Test
  void slipsInTheFixedTextAreToldApart() {
    Puzzle puzzle = CourseFormat.SIZED_BOARDS.puzzle(folder);
    Simulation on = withCases(puzzle, 1, input -> input);
    Function<String, String> right = answers(puzzle, RIGHT);

    assertThat(on.gradeOnText(right.andThen(out -> "Board?\n" + out)).diagnosis().fault())
        .isEqualTo("extra-output");
    assertThat(
            on.gradeOnText(right.andThen(out -> out.replace("Minimum number of m", "M")))
                .diagnosis()
                .explanation())
        .contains("statement's words", "Minimum number of moves = <count>");
    assertThat(
            on.gradeOnText(right.andThen(out -> out.replace("= ", "= 1")))
                .diagnosis()
                .explanation())
        .contains("The count is not");
    assertThat(
            on.gradeOnText(answers(puzzle, i -> Lists.reverse(RIGHT.apply(i))))
                .diagnosis()
                .explanation())
        .contains("last first");
  }

  @Test
  void aProgramThatAnswersOnlyTheFirstBoardIsShownTwo() {
    Puzzle puzzle = CourseFormat.LABELLED_COUNTS.puzzle(folder);

    Diagnosis found =
        withCases(puzzle, 3, input -> input)
            .gradeOnText(input -> printing(puzzle, RIGHT).apply(puzzle.readAll(input).get(0)))
            .diagnosis();

    assertThat(found.explanation()).isEqualTo(FaultWording.SEVERAL_BOARDS);
    assertThat(puzzle.readAll(found.input())).hasSize(2);
    assertThat(found.secret()).isFalse();
  }

  private static Function<String, String> answers(Puzzle puzzle, Search search) {
    return input ->
        puzzle.joined(puzzle.readAll(input).stream().map(printing(puzzle, search)).toList());
  }

  /** Secret cases, of two boards at each depth up to 18. */
  private static Simulation withCases(
      Puzzle puzzle, int boardsEach, UnaryOperator<String> spacing) {
    BoardCatalog catalog = new BoardCatalog(puzzle);
    List<Instance> boards = new ArrayList<>();
    for (int depth = 0; depth <= 18; depth++) {
      catalog.atDepth(depth, 2).forEach(rated -> boards.add(rated.instance()));
    }
    List<TestCase> cases = new ArrayList<>();
    for (List<Instance> some : Lists.partition(boards, boardsEach)) {
      cases.add(
          new TestCase(
              "secret/" + cases.size(),
              false,
              spacing.apply(puzzle.input(some)),
              catalog.answer(some).orElseThrow()));
    }
    return Simulation.on(puzzle, cases);
  }

  private static int inversions(Board board) {
    int count = 0;
    for (int cell = 0; cell < board.cells(); cell++) {
      for (int earlier = 0; earlier < cell; earlier++) {
        count += board.tileAt(earlier) > board.tileAt(cell) ? 1 : 0;
      }
    }
    return count;
  }
}
