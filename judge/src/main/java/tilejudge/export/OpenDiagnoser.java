package tilejudge.export;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tilejudge.grade.Assignment;
import tilejudge.grade.CaseResult;
import tilejudge.grade.Grade;
import tilejudge.grade.Session;
import tilejudge.grade.Verdict;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;
import tilejudge.problem.Tokens;
import tilejudge.puzzle.Diagnosis;
import tilejudge.puzzle.Puzzle;
import tilejudge.puzzle.Puzzle.Instance;
import tilejudge.puzzle.ReferenceAnswers;
import tilejudge.puzzle.diagnose.Diagnoser;
import tilejudge.reference.Board;

/**
 * Diagnoses for a student who can submit again. The smallest failing board is often a secret case,
 * since good cases are chosen the same way; the bug is then shown on another board if there is one.
 */
public final class OpenDiagnoser {
  private static final int MOST_BOARDS_TRIED = 40;
  private static final Duration BUDGET_A_BOARD = Duration.ofSeconds(1);

  private final Assignment assignment;
  private final Set<List<String>> secrets;

  public OpenDiagnoser(Assignment assignment) {
    this.assignment = assignment;
    secrets =
        Puzzle.of(assignment.problem()).isEmpty()
            ? Set.of()
            : assignment.problem().cases().stream()
                .filter(each -> !each.sample())
                .map(each -> Tokens.of(each.input()))
                .collect(toSet());
  }

  /** Whether showing this diagnosis's board would give a secret case away. */
  boolean reveals(Diagnosis diagnosis) {
    return isSecret(diagnosis.input());
  }

  private boolean isSecret(String input) {
    return secrets.contains(Tokens.of(input));
  }

  /** The result still {@linkplain #reveals reveals} a case if no other board shows the same bug. */
  public Optional<Diagnosis> diagnose(Grade grade, Session session) {
    return new Diagnoser(assignment)
        .diagnose(grade, session)
        .map(first -> reveals(first) ? onAnotherBoard(first, grade, session).orElse(first) : first);
  }

  /** Diagnoses again, starting from a failing board near the first one. */
  private Optional<Diagnosis> onAnotherBoard(Diagnosis first, Grade grade, Session session) {
    Problem problem = assignment.problem();
    Puzzle puzzle = Puzzle.of(problem).orElseThrow();
    ReferenceAnswers reference = new ReferenceAnswers(puzzle);
    Instance shown = puzzle.readInput(first.input());
    for (Board board : boardsAround(shown.start())) {
      Instance instance = new Instance(board, shown.goal());
      String input = puzzle.input(instance);
      if (isSecret(input)) {
        continue;
      }
      TestCase standIn = new TestCase("stand-in", false, input, reference.answer(instance));
      CaseResult result = assignment.judge(standIn, session.probe(input, BUDGET_A_BOARD));
      if (result.verdict() == Verdict.TLE) {
        break;
      } else if (result.verdict() == Verdict.WA || result.verdict() == Verdict.RE) {
        List<Group> groups = new ArrayList<>(problem.groups());
        groups.add(new Group(standIn.name(), 0, List.of(standIn)));
        return new Diagnoser(new Assignment(problem.withGroups(groups), assignment.checker()))
            .diagnose(withSecretsOutOfReach(grade, result), session)
            .filter(second -> second.fault().equals(first.fault()) && !reveals(second));
      }
    }
    return Optional.empty();
  }

  /**
   * A diagnosis never runs or shows a case that ran out of time, so secret failures become those.
   */
  private Grade withSecretsOutOfReach(Grade grade, CaseResult standIn) {
    List<TestCase> cases = assignment.problem().cases();
    List<CaseResult> results = new ArrayList<>(grade.cases());
    for (int i = 0; i < cases.size(); i++) {
      if (!cases.get(i).sample() && results.get(i).verdict() != Verdict.AC) {
        results.set(
            i, new CaseResult(cases.get(i).name(), Verdict.TLE, null, null, null, null, null));
      }
    }
    results.add(standIn);
    return new Grade(standIn.verdict(), grade.score(), grade.maxScore(), null, results);
  }

  private static List<Board> boardsAround(Board centre) {
    List<Board> boards = new ArrayList<>(List.of(centre));
    for (int i = 0; i < boards.size() && boards.size() < MOST_BOARDS_TRIED; i++) {
      boards.get(i).neighbours().stream()
          .filter(next -> !boards.contains(next))
          .forEach(boards::add);
    }
    return boards;
  }
}
