package tilejudge.kind.sliding.diagnose;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tilejudge.kind.Diagnosis;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.FaultName;
import tilejudge.kind.sliding.fault.RatedBoard;
import tilejudge.problem.TestCase;
import tilejudge.problem.Tokens;
import tilejudge.verdict.JudgedRun;
import tilejudge.verdict.JudgedSession;
import tilejudge.verdict.Verdict;

/**
 * Explains a failed case that no board accounts for by itself. The cause may be the input's spacing
 * or its having several boards, which probes lack, or the program may not always do the same.
 */
final class WholeInputs {
  private static final List<Integer> DEPTHS_OF_STAND_INS = List.of(2, 3, 8);
  private static final int MOST_BOARDS_RUN_ALONE = 10;
  private static final Pattern TOKEN = Pattern.compile("\\S+");

  private final BoardCatalog catalog;
  private final Puzzle puzzle;
  private final JudgedSession session;
  private final Predicate<Instance> hidden;

  WholeInputs(BoardCatalog catalog, JudgedSession session, Predicate<Instance> hidden) {
    this.catalog = catalog;
    this.puzzle = catalog.puzzle();
    this.session = session;
    this.hidden = hidden;
  }

  /** Empty if these runs show nothing, which leaves the failure to the general explanations. */
  Optional<Diagnosis> explain(GradedCases.Failed failed) {
    TestCase given = failed.testCase();
    JudgedRun again = session.runFresh(given);
    if (again.passed()) {
      return Optional.of(diagnosis(given, failed.output(), FaultWording.UNSTEADY, ""));
    } else if (!isWrong(again)) {
      return Optional.empty();
    }
    List<Instance> boards = puzzle.readAll(given.input());
    TestCase canonical = new TestCase(given.name(), false, puzzle.input(boards), given.answer());
    if (!canonical.input().equals(given.input()) && session.runFresh(canonical).passed()) {
      Stream<TestCase> alike =
          caseOf(standIns().limit(boards.size()).toList()).stream()
              .filter(this::passes)
              .flatMap(plain -> spacedAs(given.input(), plain).stream());
      return Optional.of(firstOf(alike, again, FaultWording.SPACING));
    } else if (boards.size() > 1) {
      return severalBoards(boards, again);
    }
    return failed.isCut() || failed.output().equals(again.run().output())
        ? Optional.empty()
        : Optional.of(diagnosis(given, again.run().output(), FaultWording.UNSTEADY, ""));
  }

  private Optional<Diagnosis> severalBoards(List<Instance> boards, JudgedRun whole) {
    List<Instance> open = standIns().toList();
    Stream<Instance> unsolvable =
        Stream.of(catalog.unsolvable().instance()).filter(puzzle::admits).filter(hidden.negate());
    Optional<JudgedRun> pair =
        Stream.concat(open.stream(), unsolvable)
            .flatMap(first -> open.stream().map(second -> List.of(first, second)))
            .flatMap(two -> caseOf(two).stream())
            .filter(two -> isWrong(session.run(two)) && passAlone(puzzle.readAll(two.input())))
            .map(session::runFresh)
            .filter(WholeInputs::isWrong)
            .findFirst();
    return pair.or(() -> Optional.of(whole).filter(any -> passAlone(boards)))
        .map(run -> diagnosis(run, FaultWording.SEVERAL_BOARDS));
  }

  private boolean passAlone(List<Instance> boards) {
    return boards.size() <= MOST_BOARDS_RUN_ALONE
        && boards.stream().allMatch(one -> caseOf(List.of(one)).filter(this::passes).isPresent());
  }

  private boolean passes(TestCase testCase) {
    return session.run(testCase).passed();
  }

  /** Shallow boards that a student may see. */
  private Stream<Instance> standIns() {
    return DEPTHS_OF_STAND_INS.stream()
        .flatMap(
            depth ->
                catalog.atDepth(depth, 8).stream()
                    .map(RatedBoard::instance)
                    .filter(hidden.negate())
                    .limit(1));
  }

  private Optional<TestCase> caseOf(List<Instance> boards) {
    return catalog
        .answer(boards)
        .filter(any -> !boards.isEmpty())
        .map(answer -> new TestCase("diagnosis", false, puzzle.input(boards), answer));
  }

  /** The case with the white space of another input; empty if their tokens differ in number. */
  private static Optional<TestCase> spacedAs(String model, TestCase plain) {
    if (Tokens.of(model).size() != Tokens.of(plain.input()).size()) {
      return Optional.empty();
    }
    Tokens tokens = new Tokens(plain.input());
    String input = TOKEN.matcher(model).replaceAll(any -> Matcher.quoteReplacement(tokens.next()));
    return Optional.of(new TestCase(plain.name(), false, input, plain.answer()));
  }

  private Diagnosis firstOf(Stream<TestCase> candidates, JudgedRun otherwise, String explanation) {
    return diagnosis(
        candidates
            .filter(each -> puzzle.inputFault(each.input()).isEmpty())
            .map(session::runFresh)
            .filter(WholeInputs::isWrong)
            .findFirst()
            .orElse(otherwise),
        explanation);
  }

  private static boolean isWrong(JudgedRun run) {
    return run.result().verdict() == Verdict.WA || run.result().verdict() == Verdict.RE;
  }

  /** The words for a crash take the explanation's place, so there it is the remark as well. */
  private static Diagnosis diagnosis(JudgedRun run, String explanation) {
    boolean crashed = run.result().verdict() == Verdict.RE;
    return diagnosis(run.testCase(), run.run().output(), explanation, crashed ? explanation : "");
  }

  private static Diagnosis diagnosis(
      TestCase shown, String output, String explanation, String remark) {
    return new Diagnosis(
        FaultName.UNKNOWN.label(),
        shown.input().replaceFirst("\n\\z", ""),
        shown.answer().strip(),
        SuspectedBug.shortened(output),
        explanation,
        FaultWording.summary(FaultName.UNKNOWN),
        null,
        remark.isEmpty() ? null : remark,
        null,
        null,
        SuspectedBug.facts(null, 1).buildOrThrow(),
        List.of(),
        false);
  }
}
