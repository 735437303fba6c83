package tilejudge.puzzle.diagnose;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import tilejudge.problem.PuzzleSpec;
import tilejudge.puzzle.Diagnosis;
import tilejudge.puzzle.Puzzle;
import tilejudge.puzzle.Puzzle.Instance;
import tilejudge.puzzle.diagnose.Reading.Quirk;
import tilejudge.puzzle.fault.Atlas;
import tilejudge.puzzle.fault.Change;
import tilejudge.puzzle.fault.Distances;
import tilejudge.puzzle.fault.FaultName;
import tilejudge.puzzle.fault.Rated;
import tilejudge.reference.Board;

/** One program's diagnosis, from its graded cases to a finding confirmed in a fresh JVM. */
final class Investigation {
  /** Up to this depth a plain breadth-first search takes about a millisecond. */
  private static final int CHEAP_DEPTH = 12;

  private static final int MOST_CUT_OUTPUTS_FETCHED = 3;
  private static final int LEAST_RIGHT_CASES = 5;

  private final Lab lab;
  private final Atlas atlas;
  private final Evidence evidence;

  /** Reads the program's outputs in the way that suits the lab's trials so far. */
  private Investigation(Lab lab) {
    this.lab = lab;
    this.atlas = lab.atlas();
    this.evidence = Evidence.from(lab);
  }

  static Optional<Diagnosis> diagnose(Lab lab, GradedCases cases) {
    Puzzle puzzle = lab.atlas().puzzle();
    if (cases.wrong().isEmpty()) {
      return neverEndsOnUnsolvable(puzzle, cases);
    }
    takeIn(lab, cases);
    coverDepths(lab, 0, 4);
    if (!lab.failures().isEmpty()) {
      Investigation investigation = new Investigation(lab);
      Finding finding = investigation.find();
      Optional<Trial> fresh = investigation.confirm(finding.shown());
      if (fresh.isPresent()) {
        return Optional.of(finding.toDiagnosis(puzzle, fresh.get()));
      }
    }
    Trial first = cases.wrong().get(0);
    Finding unsteady = new Finding(FaultName.UNKNOWN, Wording.UNSTEADY, first, 1);
    return Optional.of(unsteady.toDiagnosis(puzzle, first));
  }

  /** Runs nothing, since each further run would cost a whole time limit. */
  private static Optional<Diagnosis> neverEndsOnUnsolvable(Puzzle puzzle, GradedCases cases) {
    List<Trial> stuck = cases.overLimit();
    if (stuck.isEmpty()
        || stuck.stream().anyMatch(trial -> trial.depth() >= 0)
        || cases.right().stream().anyMatch(trial -> trial.depth() < 0)
        || cases.right().size() < LEAST_RIGHT_CASES) {
      return Optional.empty();
    }
    int support = stuck.size() + cases.right().size();
    Finding finding =
        new Finding(FaultName.UNSOLVABLE, Wording.unsolvable(puzzle), stuck.get(0), support);
    return Optional.of(finding.toDiagnosis(puzzle, stuck.get(0)));
  }

  private static void takeIn(Lab lab, GradedCases cases) {
    cases.right().forEach(lab::remember);
    cases.wrong().stream().filter(trial -> !GradedCases.isCut(trial)).forEach(lab::remember);
    cases.overLimit().forEach(trial -> lab.avoid(trial.instance()));
    cases.wrong().stream()
        .filter(GradedCases::isCut)
        .sorted(Trial.BY_DEPTH)
        .limit(MOST_CUT_OUTPUTS_FETCHED)
        .forEach(trial -> lab.ask(trial.rated()));
  }

  /** Asks about one board of each depth that has none yet. */
  private static void coverDepths(Lab lab, int least, int most) {
    List<Integer> covered = lab.trials().stream().map(Trial::depth).toList();
    IntStream.rangeClosed(least, most)
        .filter(depth -> !covered.contains(depth))
        .forEach(depth -> lab.atlas().atDepth(depth, 1).forEach(lab::ask));
  }

  private Optional<Trial> confirm(Trial shown) {
    int moves = evidence.claim(shown).moves();
    return lab.failAfresh(shown).filter(fresh -> evidence.claim(fresh).moves() == moves);
  }

  private Finding find() {
    if (!evidence.solvesShallowBoards()) {
      Optional<Finding> wrongGoal = wrongGoal();
      if (wrongGoal.isPresent()) {
        return wrongGoal.get();
      }
    }
    if (evidence.searches().stream().noneMatch(Claim::foundPath)) {
      // A lost move can cut off most boards, but not every one that is next to the goal.
      atlas.atDepth(1, 4).forEach(lab::ask);
    }
    if (evidence.searches().stream().noneMatch(Claim::foundPath)) {
      return new Patterns(evidence).printsNothing()
          ? found(FaultName.NO_OUTPUT, Wording.NO_OUTPUT)
          : unknown(new Smallest(evidence).known());
    }
    coverDepths(lab, 0, CHEAP_DEPTH);
    Optional<Change> rule = moveRule();
    return rule.filter(change -> change.size() > 0)
        .map(this::ruleFault)
        .orElseGet(() -> otherFault(rule.isPresent()));
  }

  /** The program's exact rule, which may be the legal one, or else its illegal moves. */
  private Optional<Change> moveRule() {
    Shortcuts shortcuts = new Shortcuts(evidence);
    return new RuleInference(evidence)
        .infer()
        .filter(change -> change.added().containsAll(shortcuts.seenInPaths()))
        .or(shortcuts::find);
  }

  private Finding ruleFault(Change change) {
    Trial shown = new Smallest(evidence).showing(change);
    Distances model = new Distances(change.rule());
    List<Claim> claims = evidence.searches();
    // An illegal move can mislead a search into any length up to the right one.
    long unexplained =
        claims.stream().filter(claim -> claim.isTooLong() && claim.contradicts(model)).count();
    String explanation =
        withOtherFaults(Wording.rule(change), unexplained > 0 ? Wording.ALSO_OTHERS : "");
    int support = (int) (claims.size() - unexplained);
    return new Finding(
        change.name(),
        explanation,
        shown,
        support,
        change,
        Pictures.ofRule(evidence, change, shown));
  }

  /** The faults that lie outside the move rule, in the order in which their names win. */
  private Finding otherFault(boolean searchIsRight) {
    Patterns patterns = new Patterns(evidence);
    Reading reading = evidence.reading();
    if (patterns.failsOnlyWhenSolved()) {
      return found(FaultName.START_IS_GOAL, Wording.START_IS_GOAL);
    } else if (patterns.failsOnlyWithLeadingZero()) {
      return withSolution(found(FaultName.LEADING_ZERO, Wording.LEADING_ZERO));
    } else if (searchIsRight && reading.offset() != 0) {
      return withSolution(found(FaultName.OFF_BY_ONE, withOtherFaults("")));
    }
    OptionalInt limit = patterns.depthLimit();
    if (limit.isPresent()) {
      return found(FaultName.DEPTH_LIMIT, withOtherFaults(Wording.depthLimit(limit.getAsInt())));
    }
    Smallest smallest = new Smallest(evidence);
    if (patterns.findsLongerSolutions()) {
      Trial shown = smallest.searched(claim -> claim.foundPath() && claim.isTooLong());
      if (patterns.findsLongerSolutions()) {
        String explanation = withOtherFaults(Wording.NOT_SHORTEST);
        int support = lab.trials().size();
        return withSolution(new Finding(FaultName.NOT_SHORTEST, explanation, shown, support));
      }
    }
    Optional<Trial> unsolvable = patterns.failureOnlyWhenUnsolvable();
    if (unsolvable.isPresent()) {
      String explanation = Wording.unsolvable(atlas.puzzle());
      return new Finding(FaultName.UNSOLVABLE, explanation, unsolvable.get(), lab.trials().size());
    } else if (searchIsRight && reading.quirk() == Quirk.EXTRA_TEXT) {
      return found(FaultName.EXTRA_OUTPUT, Wording.EXTRA_OUTPUT);
    }
    smallest.searched(claim -> true);
    return unknown(smallest.known());
  }

  /** A fault in the move rule outranks the wrong goal, so it is looked for around that goal. */
  private Optional<Finding> wrongGoal() {
    Rated solved = new Rated(new Instance(atlas.goal(), atlas.goal()), 0);
    // Silence is the right path for a solved board, and 0 is what some print when they find none.
    if (lab.ask(solved).filter(trial -> !trial.isWrong()).isPresent()
        && evidence.searches().stream().anyMatch(Claim::isSound)
        && atlas.puzzle().fixedGoal().isPresent()) {
      return Optional.empty();
    }
    GoalFinder finder = new GoalFinder(lab);
    Optional<Board> goal = finder.find();
    if (goal.isEmpty()) {
      return Optional.empty();
    }
    String cause = Wording.wrongGoal(atlas.puzzle(), goal.get());
    Trial shown = new Smallest(evidence).known();
    int support = finder.support(goal.get());
    Finding plain = new Finding(FaultName.WRONG_GOAL, cause, shown, support);
    return ruleAround(goal.get())
        .map(c -> new Finding(c.name(), Wording.rule(c) + " " + cause, shown, support, c, null))
        .or(() -> Optional.of(plain));
  }

  private Optional<Change> ruleAround(Board goal) {
    PuzzleSpec spec = atlas.puzzle().spec();
    if (spec.goal() == null) {
      return Optional.empty();
    }
    Lab around =
        lab.forPuzzle(
            Puzzle.of(
                new PuzzleSpec(
                    spec.rows(),
                    spec.columns(),
                    goal.tiles(),
                    spec.layout(),
                    spec.blank(),
                    spec.answer(),
                    spec.shortest(),
                    spec.unsolvable())));
    coverDepths(around, 1, CHEAP_DEPTH);
    Distances rowWrap = new Distances(atlas.slips().get(0).change().rule());
    around.atlas().differences(rowWrap, new Distances(atlas.legal())).limit(6).forEach(around::ask);
    return around.failures().isEmpty()
        ? Optional.empty()
        : new Investigation(around).moveRule().filter(change -> change.size() > 0);
  }

  /** A fault that every trial agrees with, shown on the shallowest failure. */
  private Finding found(FaultName name, String explanation) {
    return new Finding(name, explanation, new Smallest(evidence).known(), lab.trials().size());
  }

  private Finding unknown(Trial shown) {
    String explanation = sentences(List.of(Wording.unknown(evidence, shown)), printingFaults());
    return new Finding(FaultName.UNKNOWN, explanation, shown, lab.failures().size());
  }

  private Finding withSolution(Finding finding) {
    return finding.withWalk(Pictures.ofSolution(atlas, finding.shown()));
  }

  private List<String> printingFaults() {
    Reading reading = evidence.reading();
    return List.of(
        reading.offset() == 0 ? "" : Wording.offByOne(reading.offset()),
        Wording.quirk(reading.quirk()));
  }

  /** The causes, then the faults that were set aside to find them. */
  private String withOtherFaults(String... causes) {
    List<String> others = new ArrayList<>(printingFaults());
    for (Trial trial : lab.failures()) {
      if (trial.depth() <= 0 && !evidence.claim(trial).isSound()) {
        others.add(trial.depth() == 0 ? Wording.ALSO_SOLVED : Wording.ALSO_UNSOLVABLE);
      }
    }
    return sentences(List.of(causes), others);
  }

  private static String sentences(List<String> first, List<String> then) {
    List<String> all = new ArrayList<>(first);
    all.addAll(then);
    return all.stream().filter(text -> !text.isEmpty()).distinct().collect(joining(" "));
  }
}
