package tilejudge.kind.sliding.diagnose;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.RatedBoard;
import tilejudge.language.Run;
import tilejudge.limits.Slowdown;
import tilejudge.problem.TestCase;
import tilejudge.verdict.JudgedSession;

/**
 * Runs one program on boards and remembers what it did. Its bounds count runs, not time, so that a
 * diagnosis does not depend on the machine.
 */
final class BoardRuns {
  private static final int MOST_PROBES = 200;
  private static final int MOST_UNFINISHED_PROBES = 2;
  private static final int MOST_CHARACTERS_KEPT = 4_000_000;

  /** Only a program that is slow on every board, as one that fills a table is, ever meets this. */
  private static final Duration MOST_CPU = Slowdown.of(Duration.ofSeconds(15));

  private final BoardCatalog catalog;
  private final JudgedSession session;
  private final Duration budget;
  private final Map<Instance, Optional<BoardRun>> byBoard = new LinkedHashMap<>();
  private Predicate<Instance> hidden = any -> false;
  private int probes;
  private int unfinished;
  private long characters;
  private Duration cpu = Duration.ZERO;

  BoardRuns(BoardCatalog catalog, JudgedSession session, Duration budget) {
    this.catalog = catalog;
    this.session = session;
    this.budget = budget;
  }

  /** The same program's runs as an answer to another puzzle, with the bounds that are left. */
  BoardRuns forPuzzle(Puzzle other) {
    return continuedFor(new BoardCatalog(other));
  }

  /** What is left of these runs if the hidden boards had never been run, and never could be. */
  BoardRuns without(Predicate<Instance> isHidden) {
    BoardRuns open = continuedFor(catalog);
    open.hidden = isHidden;
    byBoard.forEach(
        (instance, run) -> open.byBoard.put(instance, run.filter(any -> !isHidden.test(instance))));
    return open;
  }

  private BoardRuns continuedFor(BoardCatalog boards) {
    BoardRuns next = new BoardRuns(boards, session, budget);
    next.probes = probes;
    next.unfinished = unfinished;
    next.characters = characters;
    next.cpu = cpu;
    return next;
  }

  BoardCatalog catalog() {
    return catalog;
  }

  void remember(BoardRun run) {
    byBoard.put(run.instance(), Optional.of(run));
  }

  /** Keeps the program from being run again where it ran over a limit. */
  void avoid(Instance instance) {
    byBoard.putIfAbsent(instance, Optional.empty());
  }

  /** Every run that finished or crashed, shallowest first. */
  List<BoardRun> all() {
    return byBoard.values().stream().flatMap(Optional::stream).sorted(BoardRun.BY_DEPTH).toList();
  }

  List<BoardRun> failures() {
    return all().stream().filter(BoardRun::isWrong).toList();
  }

  /** Empty if the program did not end in time, or the bounds are used up. */
  Optional<BoardRun> ask(RatedBoard rated) {
    if (!byBoard.containsKey(rated.instance()) && !hidden.test(rated.instance())) {
      byBoard.put(rated.instance(), catalog.answer(rated).flatMap(answer -> ask(rated, answer)));
    }
    return byBoard.getOrDefault(rated.instance(), Optional.empty());
  }

  private Optional<BoardRun> ask(RatedBoard rated, String answer) {
    return probe(rated.instance()).map(run -> judge(rated, answer, run));
  }

  /** The run on an instance that the problem may not admit. It is neither judged nor kept. */
  Optional<Run> probe(Instance instance) {
    if (probes >= MOST_PROBES
        || unfinished >= MOST_UNFINISHED_PROBES
        || characters > MOST_CHARACTERS_KEPT
        || cpu.compareTo(MOST_CPU) > 0) {
      return Optional.empty();
    }
    probes++;
    Run run = session.probe(catalog.puzzle().input(instance), budget);
    if (!ended(run)) {
      unfinished++;
      return Optional.empty();
    }
    cpu = cpu.plus(run.cpu());
    characters += run.output().length();
    return Optional.of(run);
  }

  /** The same board again in a JVM of its own; empty if that run passes or runs over a limit. */
  Optional<BoardRun> failAfresh(BoardRun earlier) {
    TestCase testCase =
        new TestCase(
            "diagnosis", false, catalog.puzzle().input(earlier.instance()), earlier.answer());
    return Optional.of(session.runFresh(testCase).run())
        .filter(BoardRuns::ended)
        .map(run -> judge(earlier.rated(), earlier.answer(), run))
        .filter(BoardRun::isWrong);
  }

  private static boolean ended(Run run) {
    return run.ending() == Run.Ending.FINISHED || run.ending() == Run.Ending.CRASHED;
  }

  private BoardRun judge(RatedBoard rated, String answer, Run run) {
    if (run.ending() == Run.Ending.CRASHED) {
      String mishap = run.detail().isEmpty() ? "run time error" : run.detail();
      return new BoardRun(rated, answer, run.output(), mishap, "");
    }
    String input = catalog.puzzle().input(rated.instance());
    return new BoardRun(
        rated,
        answer,
        run.output(),
        "",
        catalog.puzzle().checker().objection(input, answer, run.output()).orElse(""));
  }
}
