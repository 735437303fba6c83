package tilejudge.kind.sliding.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import tilejudge.grade.Fixtures;
import tilejudge.grade.GradedSubmission;
import tilejudge.language.SourceFile;
import tilejudge.problem.Problems;
import tilejudge.reference.Board;
import tilejudge.reference.MoveRule;
import tilejudge.submission.Submission;

/** Mutated programs that are really compiled, graded on the shipped cases, and probed. */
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

  @net.jqwik.api.Tag("exhaustive")
  @Property(tries = 3, seed = "11", shrinking = ShrinkingMode.OFF)
  void aMutatedMoveRuleIsNamed(@ForAll long seed) {
    Board goal = Board.parse("123804765");
    MoveRule rule = Mutants.random(new Random(seed), goal);
    String table = rule.toString().replace('[', '{').replace(']', '}');
    SourceFile source = new SourceFile("Main.java", BFS_WITH_A_TABLE.formatted(table));

    GradedSubmission graded =
        Fixtures.judge()
            .gradeAll(
                Fixtures.judge().assign(Problems.load("p1379")),
                List.of(Submission.of("mutant", List.of(source))),
                () -> {})
            .get(0);

    assertThat(graded.note()).isNull();
    assertThat(graded.diagnosis()).as("%s gave %s", rule, graded.grade()).isNotNull();
    Mutants.assertNamed(goal, rule, graded.diagnosis());
  }
}
