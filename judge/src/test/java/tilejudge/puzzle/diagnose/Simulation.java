package tilejudge.puzzle.diagnose;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import tilejudge.grade.Assignment;
import tilejudge.grade.CaseResult;
import tilejudge.grade.Grade;
import tilejudge.grade.Run;
import tilejudge.grade.Session;
import tilejudge.grade.Verdict;
import tilejudge.limits.Limits;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.Scoring;
import tilejudge.problem.TestCase;
import tilejudge.problem.TokenChecker;
import tilejudge.puzzle.Diagnosis;
import tilejudge.puzzle.Puzzle;
import tilejudge.puzzle.Puzzle.Instance;
import tilejudge.puzzle.ReferenceAnswers;
import tilejudge.puzzle.fault.Atlas;
import tilejudge.puzzle.fault.Faults;
import tilejudge.puzzle.fault.Puzzles;
import tilejudge.reference.Board;

/** Grades and diagnoses a function that stands in for a program, without starting a JVM. */
public final class Simulation {
  /** Thrown by a stand-in that would never end. */
  static final class Hang extends RuntimeException {}

  private static final Map<Puzzles, Simulation> SHARED = new EnumMap<>(Puzzles.class);

  final Puzzle puzzle;
  final Atlas atlas;
  final Assignment assignment;
  private final Diagnoser diagnoser;

  /** How often the last diagnosis ran the program, and how many of those runs never ended. */
  int probes;

  int hangs;

  Simulation(Puzzle puzzle, List<Instance> instances) {
    this.puzzle = puzzle;
    atlas = new Atlas(puzzle);
    ReferenceAnswers answers = new ReferenceAnswers(puzzle);
    List<TestCase> cases = new ArrayList<>();
    for (Instance instance : instances) {
      String answer =
          instance.isSolvable()
              ? puzzle.answer(atlas.solution(instance))
              : answers.answer(instance);
      cases.add(new TestCase("secret/" + cases.size(), false, puzzle.input(instance), answer));
    }
    Problem problem =
        new Problem(
            "simulated",
            "Simulated",
            Path.of("simulated"),
            Limits.DEFAULT,
            17,
            Scoring.PER_CASE,
            List.of(new Group("secret", 100, cases)),
            puzzle.spec(),
            TokenChecker.EXACT,
            null);
    assignment = new Assignment(problem, puzzle.checker());
    diagnoser = new Diagnoser(assignment);
  }

  /** With a board of each depth, some random ones, and the witnesses of a few faults. */
  public static Simulation of(Puzzles kind) {
    return SHARED.computeIfAbsent(kind, unused -> new Simulation(kind.puzzle(), cases(kind)));
  }

  private static List<Instance> cases(Puzzles kind) {
    Atlas atlas = new Atlas(kind.puzzle());
    Random random = new Random(1);
    List<Instance> instances = new ArrayList<>();
    for (int depth = 0; depth <= 30; depth += depth < 4 ? 2 : 1) {
      atlas.atDepth(depth, 1).forEach(rated -> instances.add(rated.instance()));
    }
    for (int i = 0; i < 8 && atlas.isSmall(); i++) {
      Board goal = kind.puzzle().fixedGoal().orElseGet(() -> atlas.goal().shuffled(random));
      Board start = goal.shuffled(random);
      boolean unsolvable = i < 2 && kind.puzzle().spec().unsolvable() != null;
      instances.add(new Instance(unsolvable ? start.withOtherParity() : start, goal));
    }
    Faults.of(atlas).stream()
        .filter(f -> f.description().matches("wraps between rows|wraps as on.*|loses a blank.*"))
        .forEach(fault -> instances.add(fault.witness().orElseThrow().instance()));
    return instances.stream().distinct().toList();
  }

  public Assignment assignment() {
    return assignment;
  }

  Optional<Diagnosis> diagnose(Function<Instance, String> program) {
    Session session = session(program);
    List<CaseResult> results =
        assignment.problem().cases().stream()
            .map(testCase -> assignment.judge(testCase, session.run(testCase.input())))
            .toList();
    Verdict verdict =
        results.stream()
            .map(CaseResult::verdict)
            .filter(each -> each != Verdict.AC)
            .findFirst()
            .orElse(Verdict.AC);
    probes = 0;
    hangs = 0;
    return diagnoser.diagnose(new Grade(verdict, 0.0, 100, null, results), session);
  }

  public Session session(Function<Instance, String> program) {
    return new Session() {
      @Override
      public Run run(String input) {
        probes++;
        try {
          return ended(Run.Ending.FINISHED, program.apply(puzzle.readInput(input)), "");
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
