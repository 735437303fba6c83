package tilejudge.cli;

import java.util.List;
import java.util.Optional;
import tilejudge.grade.Assignment;
import tilejudge.grade.Judge;
import tilejudge.intake.SourceFile;
import tilejudge.problem.CustomChecker;
import tilejudge.problem.Problem;
import tilejudge.problem.TokenChecker;
import tilejudge.puzzle.Puzzle;

/** Gives a problem its checker: the puzzle's, its own program, or token comparison. */
final class Assignments {
  private Assignments() {}

  static Assignment of(Problem problem, Judge judge) {
    Optional<Puzzle> puzzle = Puzzle.of(problem);
    if (puzzle.isPresent()) {
      puzzle.get().requireUsableCases(problem);
      return new Assignment(problem, puzzle.get().checker());
    } else if (problem.comparison() instanceof CustomChecker custom) {
      List<SourceFile> sources =
          custom.sources().entrySet().stream()
              .map(source -> new SourceFile(source.getKey(), source.getValue()))
              .toList();
      return new Assignment(problem, judge.customChecker(sources, custom.flags()));
    }
    return new Assignment(problem, (TokenChecker) problem.comparison());
  }
}
