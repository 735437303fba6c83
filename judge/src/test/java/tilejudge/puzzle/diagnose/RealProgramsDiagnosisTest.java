package tilejudge.puzzle.diagnose;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tilejudge.grade.Assignment;
import tilejudge.grade.FollowUp;
import tilejudge.grade.Graded;
import tilejudge.grade.Judge;
import tilejudge.intake.Intake;
import tilejudge.intake.SourceFile;
import tilejudge.intake.Submission;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;
import tilejudge.problem.TestCase;
import tilejudge.puzzle.Diagnosis;
import tilejudge.puzzle.Puzzle;
import tilejudge.puzzle.fault.Atlas;
import tilejudge.puzzle.fault.FaultName;
import tilejudge.puzzle.fault.Faults;
import tilejudge.reference.Board;
import tilejudge.reference.DistanceTable;
import tilejudge.reference.MoveRule;

/** Programs that are really compiled, graded and probed. */
class RealProgramsDiagnosisTest {
  private static final String BFS_WITH_A_TABLE =
      """
      import java.util.*;

      public class Main {
        static final int[][] MOVES = %s;

        public static void main(String[] args) {
          Map<Long, Integer> moves = new HashMap<>();
          Deque<Long> queue = new ArrayDeque<>(List.of(new Scanner(System.in).nextLong(16)));
          moves.put(queue.peek(), 0);
          while (!queue.isEmpty() && !moves.containsKey(0x123804765L)) {
            long board = queue.poll();
            int blank = 0;
            while ((board >> 32 - 4 * blank & 15) != 0) blank++;
            for (int cell : MOVES[blank]) {
              long tile = board >> 32 - 4 * cell & 15;
              long next = board - (tile << 32 - 4 * cell) + (tile << 32 - 4 * blank);
              if (moves.putIfAbsent(next, moves.get(board) + 1) == null) queue.add(next);
            }
          }
          System.out.println(moves.getOrDefault(0x123804765L, -1));
        }
      }
      """;

  static List<String> shipped() {
    return Problems.shippedNames();
  }

  /** A wrong answer's folder name begins with the fault that it was written to have. */
  @ParameterizedTest
  @MethodSource("shipped")
  void eachWrongExampleGetsItsFaultAndNoAcceptedOneGetsAny(String name) {
    Problem problem = withoutSlowCases(Problems.load(name));
    List<Submission> examples =
        Intake.readExamples(Problems.examplesOf(problem)).stream()
            .filter(example -> example.name().matches("(accepted|wrong_answer)/.*"))
            .toList();
    SoftAssertions softly = new SoftAssertions();

    for (Graded<Diagnosis> graded : gradeAndDiagnose(problem, examples)) {
      String example = graded.submission().name();
      String expected =
          Arrays.stream(FaultName.values())
              .map(FaultName::label)
              .filter(label -> example.startsWith("wrong_answer/" + label))
              .max(comparingInt(String::length))
              .orElse(null);
      softly.assertThat(expected == null).as(example).isEqualTo(example.startsWith("accepted/"));
      softly
          .assertThat(graded.finding() == null ? null : graded.finding().fault())
          .as("%s: %s", example, graded.finding())
          .isEqualTo(expected);
    }

    softly.assertThat(examples).anyMatch(example -> example.name().contains("/row-wrap"));
    softly.assertAll();
  }

  @Property(tries = 3, seed = "11", shrinking = ShrinkingMode.OFF)
  void aMutatedMoveRuleIsNamed(@ForAll long seed) {
    Board goal = Board.parse("123804765");
    MoveRule rule = Mutants.random(new Random(seed));
    Assume.that(DistanceTable.to(goal, rule).deepest() > 4);
    String table = rule.toString().replace('[', '{').replace(']', '}');
    SourceFile source = new SourceFile("Main.java", BFS_WITH_A_TABLE.formatted(table));

    Graded<Diagnosis> graded =
        gradeAndDiagnose(
                withoutSlowCases(Problems.load("p1379")),
                List.of(Submission.of("mutant", List.of(source))))
            .get(0);

    assertThat(graded.finding()).as("%s gave %s", rule, graded.grade()).isNotNull();
    Mutants.assertNamed(goal, rule, graded.finding());
  }

  /** The deepest boards take most of the time, so shallow ones catch the modelled faults here. */
  private static Problem withoutSlowCases(Problem problem) {
    Atlas atlas = new Atlas(Puzzle.of(problem).orElseThrow());
    List<Group> groups = new ArrayList<>(problem.groups());
    groups.removeIf(group -> atlas.isSmall() && !group.name().equals("traps"));
    List<TestCase> witnesses =
        Faults.of(atlas).stream()
            .flatMap(fault -> fault.witness().stream())
            .distinct()
            .map(
                rated ->
                    new TestCase(
                        "secret/witnesses/" + rated.instance(),
                        false,
                        atlas.puzzle().input(rated.instance()),
                        atlas.answer(rated).orElseThrow()))
            .toList();
    groups.add(new Group("witnesses", 1, witnesses));
    return new Problem(
        problem.name(),
        problem.title(),
        problem.folder(),
        problem.limits(),
        problem.javaRelease(),
        problem.scoring(),
        groups,
        problem.puzzle(),
        problem.comparison(),
        problem.seed());
  }

  private static List<Graded<Diagnosis>> gradeAndDiagnose(
      Problem problem, List<Submission> submissions) {
    Assignment assignment = new Assignment(problem, Puzzle.of(problem).orElseThrow().checker());
    FollowUp<Diagnosis> diagnosis =
        new FollowUp<>(Diagnosis.class, new Diagnoser(assignment)::diagnose, Assertions::fail);
    try (Judge judge = Judge.open(Judge.Settings.defaults())) {
      return judge.gradeAll(assignment, submissions, diagnosis, () -> {});
    }
  }
}
