package tilejudge.explain.fix;

import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.explain.StudentView;
import tilejudge.kind.Assignment;
import tilejudge.kind.Diagnosis;
import tilejudge.kind.InputSpace;
import tilejudge.kind.Solved;
import tilejudge.language.Languages;
import tilejudge.language.SourceFile;
import tilejudge.language.SourceLine;
import tilejudge.language.edit.Line;
import tilejudge.language.edit.Workbench;
import tilejudge.problem.CustomChecker;
import tilejudge.problem.TestCase;
import tilejudge.verdict.Verdict;

/** Finds fixes for the submissions to one assignment. Thread-safe. */
public final class Fixer {
  /**
   * A program that the ordinary judge has seen fail.
   *
   * @param failed the inputs that it failed, among the cases or not; at least one
   */
  public record Failing(
      List<SourceFile> sources,
      Verdict verdict,
      List<TestCase> failed,
      @Nullable Diagnosis diagnosis) {
    public Failing in(List<SourceFile> used) {
      return new Failing(used, verdict, failed, diagnosis);
    }
  }

  /** Of all the sources together. A longer program is not searched. */
  private static final int MOST_CHARACTERS = 100_000;

  private static final int MOST_FAILURES = 4;
  private static final int MOST_CASES = 60;
  private static final int AT_EDGES = 24;

  /** With fewer inputs, the task may really be to print one text. */
  private static final int FEWEST_TO_VARY = 10;

  /**
   * In steps, for a teacher's checker: one that stays running, and one that is started each time.
   */
  private static final long A_CHECK = 50_000;

  private static final long A_CHECK_BY_A_PROCESS = 800_000;

  private final Assignment assignment;
  private final Supplier<Inputs> inputs;
  private final Predicate<String> showable;

  public Fixer(Assignment assignment) {
    this.assignment = assignment;
    this.inputs = Suppliers.memoize(() -> new Inputs(assignment));
    this.showable = StudentView.showableInputs(assignment);
  }

  /** Those that most proofs need. They are drawn and answered as they are asked for, and kept. */
  public Stream<TestCase> newInputs() {
    return inputs.get().small.stream().limit(ProofInputs.MOST - ProofInputs.MOST_LARGE);
  }

  public SearchResult find(
      Failing program, Workbench bench, SourceJudge judge, BooleanSupplier cancelled) {
    List<SourceFile> sources = program.sources;
    boolean small =
        sources.stream().mapToInt(source -> source.text().length()).sum() <= MOST_CHARACTERS;
    Workbench.Tracer tracer = small ? bench.tracer(sources).orElse(null) : null;
    if (tracer == null) {
      return new SearchResult(null, program.diagnosis);
    }
    List<TestCase> failures = failuresOf(program);
    List<TestCase> pool =
        Streams.concat(
                assignment.problem().cases().stream()
                    .sorted(Inputs.SMALLEST_FIRST)
                    .limit(MOST_CASES),
                inputs.get().forSearch().stream(),
                inputs.get().atEdges(sources, AT_EDGES, 0).stream())
            .sorted(Inputs.SMALLEST_FIRST)
            .toList();
    if (hasOneAnswer(
        Stream.concat(pool.stream(), assignment.problem().cases().stream()).toList())) {
      return new SearchResult(null, program.diagnosis);
    }
    Set<String> distinct = new HashSet<>();
    List<Probe> probes =
        Stream.concat(failures.stream(), pool.stream())
            .filter(each -> distinct.add(each.input()))
            .map(each -> new Probe(each, failures.contains(each), assignment.checker()))
            .toList();
    Version submitted = new Version(sources, List.of(), tracer, probes);
    List<TestCase> open =
        pool.stream().limit(3).filter(each -> showable.test(each.input())).toList();
    List<SourceFile> solution = Solved.solutionOf(assignment.kind());
    Search.Clues clues =
        new Search.Clues(
            new Rewordings(pool, open, inputs.get().canBeDrawn(), bench),
            Languages.of(solution).equals(Languages.of(sources)) ? solution : List.of(),
            program.diagnosis == null ? List.of() : program.diagnosis.faults(),
            dearestFor(submitted),
            !inputs.get().canBeDrawn());
    Proof proof =
        new Proof(
            assignment,
            judge,
            bench,
            inputs.get(),
            probes,
            new Luck(submitted, inputs.get(), assignment.checker()));
    long aCheck =
        assignment.checker().startsAProcess()
            ? A_CHECK_BY_A_PROCESS
            : hasOwnChecker() ? A_CHECK : 0;
    return new Search(
            bench, clues, proof, () -> aCheck * probes.stream().mapToInt(Probe::checked).sum())
        .from(submitted, cancelled)
        .map(fix -> SearchResult.of(fix, program.diagnosis))
        .orElseGet(() -> new SearchResult(null, withEndlessLoop(program, submitted)));
  }

  /**
   * Then any change that always gave that answer would pass, and none could be told to be right.
   */
  private boolean hasOneAnswer(List<TestCase> tests) {
    return !hasOwnChecker()
        && tests.stream().map(TestCase::input).distinct().count() >= FEWEST_TO_VARY
        && tests.stream().map(TestCase::answer).distinct().count() == 1;
  }

  private boolean hasOwnChecker() {
    return assignment.problem().settings().comparison() instanceof CustomChecker;
  }

  /**
   * With no inputs beside the cases to refute it, a far-fetched change could merely fit the few
   * cases that fail. So one failing case supports one plain slip, and each further one a little
   * more.
   */
  private int dearestFor(Version submitted) {
    return inputs.get().canBeDrawn() ? Integer.MAX_VALUE : 19 + 10 * submitted.failing().size();
  }

  /** The smallest few, with the inputs of its diagnosis. */
  private List<TestCase> failuresOf(Failing program) {
    List<TestCase> failures = new ArrayList<>(program.failed);
    InputSpace space = assignment.kind().inputs().orElse(null);
    if (space != null && program.diagnosis != null) {
      for (Diagnosis bug : program.diagnosis.bugs()) {
        String input = bug.input() + "\n";
        // A long input is cut, and what is left of it may pass for another.
        if (!bug.secret() && input.length() < 1_000 && space.fault(input).isEmpty()) {
          space
              .quickAnswer(input)
              .ifPresent(answer -> failures.add(new TestCase("small", false, input, answer)));
        }
      }
    }
    return failures.stream().sorted(Inputs.SMALLEST_FIRST).limit(MOST_FAILURES).toList();
  }

  /** A loop is blamed only if it is never left on an input that cannot just be too large. */
  private static @Nullable Diagnosis withEndlessLoop(Failing program, Version version) {
    Diagnosis diagnosis = program.diagnosis;
    Probe smallest = version.failing().stream().findFirst().orElse(null);
    if (diagnosis == null
        || smallest == null
        || (program.verdict != Verdict.TLE && program.verdict != Verdict.OLE)) {
      return diagnosis;
    }
    List<Probe> probes = version.probes();
    List<Probe> larger = probes.subList(probes.indexOf(smallest), probes.size());
    Line loop = version.traceOf(smallest).stuck();
    if (loop == null
        || !smallest.known
        || (larger.size() < probes.size() && larger.stream().allMatch(version::fails))) {
      return diagnosis;
    }
    String path = program.sources.get(loop.file()).path();
    return diagnosis.withCause(
        diagnosis, new SourceLine(path.substring(path.lastIndexOf('/') + 1), loop.number()));
  }
}
