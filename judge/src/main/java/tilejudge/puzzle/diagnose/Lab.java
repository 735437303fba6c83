package tilejudge.puzzle.diagnose;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tilejudge.grade.Run;
import tilejudge.grade.Session;
import tilejudge.problem.Checker;
import tilejudge.puzzle.Puzzle;
import tilejudge.puzzle.Puzzle.Instance;
import tilejudge.puzzle.fault.Atlas;
import tilejudge.puzzle.fault.Rated;

/**
 * Runs one program on boards and remembers what it did. Its bounds count runs, not time, so that a
 * diagnosis does not depend on the machine.
 */
final class Lab {
  private static final int MOST_PROBES = 200;
  private static final int MOST_UNFINISHED_PROBES = 2;
  private static final int MOST_CHARACTERS_KEPT = 4_000_000;

  private final Atlas atlas;
  private final Checker checker;
  private final Session session;
  private final Duration budget;
  private final Map<Instance, Optional<Trial>> trials = new LinkedHashMap<>();
  private int probes;
  private int unfinished;
  private long characters;

  Lab(Atlas atlas, Checker checker, Session session, Duration budget) {
    this.atlas = atlas;
    this.checker = checker;
    this.session = session;
    this.budget = budget;
  }

  /** A lab for the same program as an answer to another puzzle, with the bounds that are left. */
  Lab forPuzzle(Puzzle other) {
    Lab lab = new Lab(new Atlas(other), other.checker(), session, budget);
    lab.probes = probes;
    lab.unfinished = unfinished;
    lab.characters = characters;
    return lab;
  }

  Atlas atlas() {
    return atlas;
  }

  void remember(Trial trial) {
    trials.put(trial.instance(), Optional.of(trial));
  }

  /** Keeps the program from being run again where it ran over a limit. */
  void avoid(Instance instance) {
    trials.putIfAbsent(instance, Optional.empty());
  }

  /** Every run that finished or crashed, shallowest first. */
  List<Trial> trials() {
    return trials.values().stream().flatMap(Optional::stream).sorted(Trial.BY_DEPTH).toList();
  }

  List<Trial> failures() {
    return trials().stream().filter(Trial::isWrong).toList();
  }

  /** Empty if the program did not end in time, or the bounds are used up. */
  Optional<Trial> ask(Rated rated) {
    if (!trials.containsKey(rated.instance())) {
      trials.put(rated.instance(), atlas.answer(rated).flatMap(answer -> ask(rated, answer)));
    }
    return trials.getOrDefault(rated.instance(), Optional.empty());
  }

  private Optional<Trial> ask(Rated rated, String answer) {
    return probe(rated.instance()).map(run -> judge(rated, answer, run));
  }

  /** The run on an instance that the problem may not admit. It is neither judged nor kept. */
  Optional<Run> probe(Instance instance) {
    if (probes >= MOST_PROBES
        || unfinished >= MOST_UNFINISHED_PROBES
        || characters > MOST_CHARACTERS_KEPT) {
      return Optional.empty();
    }
    probes++;
    Run run = session.probe(atlas.puzzle().input(instance), budget);
    if (!ended(run)) {
      unfinished++;
      return Optional.empty();
    }
    characters += run.output().length();
    return Optional.of(run);
  }

  /** The same board again in a JVM of its own; empty if that run passes or runs over a limit. */
  Optional<Trial> failAfresh(Trial trial) {
    return Optional.of(session.runFresh(atlas.puzzle().input(trial.instance())))
        .filter(Lab::ended)
        .map(run -> judge(trial.rated(), trial.answer(), run))
        .filter(Trial::isWrong);
  }

  private static boolean ended(Run run) {
    return run.ending() == Run.Ending.FINISHED || run.ending() == Run.Ending.CRASHED;
  }

  private Trial judge(Rated rated, String answer, Run run) {
    if (run.ending() == Run.Ending.CRASHED) {
      String mishap = run.detail().isEmpty() ? "run time error" : run.detail();
      return new Trial(rated, answer, run.output(), mishap, "");
    }
    String input = atlas.puzzle().input(rated.instance());
    return new Trial(
        rated, answer, run.output(), "", checker.objection(input, answer, run.output()).orElse(""));
  }
}
