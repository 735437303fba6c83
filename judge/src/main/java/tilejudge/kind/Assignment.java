package tilejudge.kind;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tilejudge.files.Digest;
import tilejudge.language.Program;
import tilejudge.language.Toolchains;
import tilejudge.problem.Checker;
import tilejudge.problem.CustomChecker;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemFiles;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.TestCase;
import tilejudge.verdict.JudgedSession;
import tilejudge.verdict.TeachersChecker;

/** A problem that is ready to be graded: its kind is known, and its checker built. */
public final class Assignment {
  private final Problem problem;
  private final ProblemKind kind;
  private final Checker checker;
  private final Supplier<String> fingerprint = Suppliers.memoize(this::digest);
  private final Supplier<CaseIndex> cases = Suppliers.memoize(this::index);

  public Assignment(Problem problem, ProblemKind kind, Checker checker) {
    this.problem = problem;
    this.kind = kind;
    this.checker = checker;
  }

  public Assignment(Problem problem, Checker checker) {
    this(problem, ProblemKind.of(problem.settings()), checker);
  }

  /** Refuses, as unusable input, a checker that cannot be built. Takes the cases on trust. */
  public static Assignment of(Problem problem, Toolchains toolchains) {
    ProblemKind kind = ProblemKind.of(problem.settings(), toolchains);
    return new Assignment(problem, kind, checkerOf(problem.settings(), kind, toolchains));
  }

  public static Checker checkerOf(
      ProblemSettings settings, ProblemKind kind, Toolchains toolchains) {
    return kind.checker()
        .orElseGet(
            () ->
                settings.comparison() instanceof CustomChecker custom
                    ? new TeachersChecker(custom, toolchains)
                    : (Checker) settings.comparison());
  }

  public Problem problem() {
    return problem;
  }

  public ProblemKind kind() {
    return kind;
  }

  public Checker checker() {
    return checker;
  }

  public JudgedSession open(Program program) {
    return new JudgedSession(program.open(), checker);
  }

  /** The cases that have this valid input, however it is spaced. */
  public List<TestCase> casesWith(String input) {
    return cases.get().with(input);
  }

  private CaseIndex index() {
    Optional<InputSpace> inputs = kind.inputs();
    return new CaseIndex(
        problem.cases(), input -> inputs.map(space -> space.comparable(input)).orElse(input));
  }

  /** Differs between any two assignments that could grade or explain a program differently. */
  public String fingerprint() {
    return fingerprint.get();
  }

  private String digest() {
    Digest digest = new Digest().add(ProblemFiles.yaml(problem.settings()), checker.fingerprint());
    ProblemFiles.programsOf(problem.settings()).forEach(digest::add);
    ProblemFiles.jarsOf(problem.settings()).forEach((path, jar) -> digest.add(path, jar.digest()));
    for (Group group : problem.groups()) {
      digest.add(group.cases().size());
      group
          .cases()
          .forEach(each -> digest.add(each.name(), each.sample(), each.input(), each.answer()));
    }
    return digest.hex();
  }
}
