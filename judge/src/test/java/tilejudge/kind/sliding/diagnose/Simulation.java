package tilejudge.kind.sliding.diagnose;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import tilejudge.explain.Explainer;
import tilejudge.grade.GradedSubmission;
import tilejudge.kind.Assignment;
import tilejudge.kind.Diagnosis;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.ReferenceAnswers;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.Faults;
import tilejudge.kind.sliding.fault.Puzzles;
import tilejudge.language.Run;
import tilejudge.language.Session;
import tilejudge.language.SourceFile;
import tilejudge.limits.Limits;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.Scoring;
import tilejudge.problem.TestCase;
import tilejudge.problem.TokenChecker;
import tilejudge.reference.Board;
import tilejudge.submission.Submission;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.JudgedSession;
import tilejudge.verdict.Scores;

/** Grades and diagnoses a function that stands in for a program, without starting a JVM. */
public final class Simulation {
  /** Thrown by a stand-in that would never end. */
  static final class Hang extends RuntimeException {}

  private static final Map<Puzzles, Simulation> SHARED = new EnumMap<>(Puzzles.class);

  final Puzzle puzzle;
  final BoardCatalog catalog;
  final Assignment assignment;
  private final Explainer explainer;
  private final List<Instance> instances;

  /** How often the last diagnosis ran the program, and how many of those runs never ended. */
  int probes;

  int hangs;

  Simulation(Puzzle puzzle, List<Instance> instances) {
    this(puzzle, instances, true);
  }

  private Simulation(Puzzle puzzle, List<Instance> instances, boolean samples) {
    this(instances, puzzle, casesFor(puzzle, instances, samples));
  }

  /** With cases that are written in any way. */
  static Simulation on(Puzzle puzzle, List<TestCase> cases) {
    return new Simulation(List.of(), puzzle, cases);
  }

  private static List<TestCase> casesFor(Puzzle puzzle, List<Instance> instances, boolean samples) {
    BoardCatalog catalog = new BoardCatalog(puzzle);
    ReferenceAnswers answers = new ReferenceAnswers(puzzle);
    List<TestCase> cases = new ArrayList<>();
    for (Instance instance : instances) {
      String answer =
          instance.isSolvable()
              ? puzzle.answer(catalog.solution(instance))
              : answers.answer(instance);
      cases.add(new TestCase("case/" + cases.size(), samples, puzzle.input(instance), answer));
    }
    return cases;
  }

  private Simulation(List<Instance> instances, Puzzle puzzle, List<TestCase> cases) {
    this.puzzle = puzzle;
    this.instances = instances;
    catalog = new BoardCatalog(puzzle);
    Problem problem =
        new Problem(
            "simulated",
            Path.of("simulated"),
            new ProblemSettings(
                "Simulated",
                Limits.DEFAULT,
                17,
                Scoring.PER_CASE,
                Map.of(),
                puzzle.spec(),
                TokenChecker.EXACT,
                null),
            List.of(new Group("secret", 100, cases)));
    assignment = new Assignment(problem, puzzle.checker());
    explainer = new Explainer(assignment);
  }

  /** With a board of each depth, some random ones, and the witnesses of a few faults. */
  public static Simulation of(Puzzles kind) {
    return SHARED.computeIfAbsent(kind, unused -> new Simulation(kind.puzzle(), cases(kind)));
  }

  private static List<Instance> cases(Puzzles kind) {
    BoardCatalog catalog = new BoardCatalog(kind.puzzle());
    Random random = new Random(1);
    List<Instance> instances = new ArrayList<>();
    for (int depth = 0; depth <= 30; depth += depth < 4 ? 2 : 1) {
      catalog.atDepth(depth, 1).forEach(rated -> instances.add(rated.instance()));
    }
    for (int i = 0; i < 8 && catalog.isSmall(); i++) {
      Board goal = kind.puzzle().fixedGoal().orElseGet(() -> catalog.goal().shuffled(random));
      Board start = goal.shuffled(random);
      boolean unsolvable = i < 2 && kind.puzzle().spec().unsolvable() != null;
      instances.add(new Instance(unsolvable ? start.withOtherParity() : start, goal));
    }
    Faults.of(catalog).stream()
        .filter(f -> f.description().matches("wraps between rows|wraps as on.*|loses a blank.*"))
        .forEach(fault -> instances.add(fault.witness().orElseThrow().instance()));
    return instances.stream().distinct().toList();
  }

  public Assignment assignment() {
    return assignment;
  }

  Simulation withSecretCases() {
    return new Simulation(puzzle, instances, false);
  }

  Simulation with(Instance oneMoreCase) {
    return new Simulation(
        puzzle, Stream.concat(instances.stream(), Stream.of(oneMoreCase)).toList());
  }

  Optional<Diagnosis> diagnose(Function<Instance, String> program) {
    return Optional.ofNullable(grade(program).diagnosis());
  }

  /** As the work of "ada". */
  GradedSubmission grade(Function<Instance, String> program) {
    return gradeOnText(program.compose(puzzle::readInput));
  }

  /** For a program that reads the input itself. */
  GradedSubmission gradeOnText(Function<String, String> program) {
    JudgedSession session = assignment.open(() -> sessionOnText(program));
    List<CaseResult> results =
        assignment.problem().cases().stream()
            .map(testCase -> session.run(testCase).result())
            .toList();

    probes = 0;
    hangs = 0;
    return new GradedSubmission(
        Submission.of("ada", List.of(new SourceFile("Main.java", ""))),
        Scores.of(assignment.problem(), results),
        explainer.explain(assignment.problem().cases(), results, session, List.of()).orElse(null));
  }

  public Session session(Function<Instance, String> program) {
    return sessionOnText(program.compose(puzzle::readInput));
  }

  private Session sessionOnText(Function<String, String> program) {
    return new Session() {
      @Override
      public Run run(String input) {
        probes++;
        try {
          return ended(Run.Ending.FINISHED, program.apply(input), "");
        } catch (Hang forever) {
          hangs++;
          return ended(Run.Ending.OUT_OF_TIME, "", "out of time");
        } catch (RuntimeException crash) {
          return ended(Run.Ending.CRASHED, "", crash.toString());
        }
      }

      @Override
      public Run probe(String input, Duration budget) {
        return run(input);
      }

      @Override
      public Run runFresh(String input) {
        return run(input);
      }

      @Override
      public void close() {}
    };
  }

  private static Run ended(Run.Ending ending, String output, String detail) {
    return new Run(ending, output, "", detail, Duration.ZERO, null, false);
  }
}
