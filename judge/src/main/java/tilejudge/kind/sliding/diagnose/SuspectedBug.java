package tilejudge.kind.sliding.diagnose;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilejudge.kind.Diagnosis;
import tilejudge.kind.sliding.BoardStrip;
import tilejudge.kind.sliding.Move;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.fault.FaultName;
import tilejudge.kind.sliding.fault.RuleChange;
import tilejudge.terminal.Printable;

/**
 * A bug that is yet to be confirmed in a fresh JVM.
 *
 * @param explanation true of the program, whichever board is shown
 * @param change null unless the fault is in the move rule
 * @param others the program's further bugs
 */
record SuspectedBug(
    FaultName name,
    String explanation,
    Example example,
    int support,
    @Nullable RuleChange change,
    List<SuspectedBug> others) {
  private static final int LONGEST_TEXT = 300;

  /** The failure to report, and all that is said or drawn of its board. */
  record Example(BoardRun run, String remark, @Nullable BoardStrip walk) {}

  SuspectedBug(FaultName name, String explanation, BoardRun shown, int support) {
    this(name, explanation, new Example(shown, "", null), support, null, List.of());
  }

  BoardRun shown() {
    return example.run();
  }

  SuspectedBug withWalk(@Nullable BoardStrip walk) {
    return with(new Example(shown(), example.remark(), walk), others);
  }

  SuspectedBug withRemark(String remark) {
    return with(new Example(shown(), remark, example.walk()), others);
  }

  SuspectedBug withRun(BoardRun again) {
    return with(new Example(again, example.remark(), example.walk()), others);
  }

  SuspectedBug withOthers(List<SuspectedBug> bugs) {
    return with(example, bugs);
  }

  /** The same bugs, with the examples of a second search wherever that found them too. */
  SuspectedBug shownAs(SuspectedBug again) {
    return with(again.example, others.stream().map(bug -> bug.shownAsAnyOf(again.others)).toList());
  }

  private SuspectedBug shownAsAnyOf(List<SuspectedBug> bugs) {
    return bugs.stream()
        .filter(bug -> bug.name == name && bug.explanation.equals(explanation))
        .findFirst()
        .map(this::shownAs)
        .orElse(this);
  }

  private SuspectedBug with(Example shown, List<SuspectedBug> bugs) {
    return new SuspectedBug(name, explanation, shown, support, change, bugs);
  }

  Diagnosis toDiagnosis(Puzzle puzzle) {
    BoardRun run = shown();
    String crash =
        run.mishap().isEmpty()
            ? ""
            : "On this board it stops with: " + shortened(run.mishap().replaceAll("\\s+", " "));
    String remark = (example.remark() + " " + crash).strip();
    BoardStrip walk = example.walk();
    return new Diagnosis(
        name.label(),
        puzzle.input(run.instance()).stripTrailing(),
        run.answer().strip(),
        shortened(run.output()),
        explanation,
        FaultWording.summary(name),
        name == FaultName.UNKNOWN ? null : FaultWording.evidence(change, support),
        remark.isEmpty() ? null : remark,
        walk == null ? null : walk.picture(FaultWording.title(walk)),
        null,
        facts(),
        others.stream().map(bug -> bug.toDiagnosis(puzzle)).toList(),
        false);
  }

  /** The fields that {@code docs/reports.md} promises to scripts. */
  private Map<String, Object> facts() {
    ImmutableMap.Builder<String, Object> facts = facts(change, support);
    BoardStrip walk = example.walk();
    if (walk != null) {
      facts.put(
          "walk",
          ImmutableMap.of(
              "rows", shown().instance().start().rows(),
              "columns", walk.columns(),
              "boards", walk.boards(),
              "markedSteps", walk.markedSteps(),
              "mark", walk.mark()));
    }
    return facts.buildOrThrow();
  }

  static ImmutableMap.Builder<String, Object> facts(@Nullable RuleChange change, int support) {
    return ImmutableMap.<String, Object>builder()
        .put("addedMoves", facts(change == null ? List.of() : change.added()))
        .put("lostMoves", facts(change == null ? List.of() : change.lost()))
        .put("supportingBoards", support);
  }

  private static List<?> facts(List<Move> moves) {
    return moves.stream()
        .map(move -> ImmutableMap.of("from", move.from(), "to", move.to()))
        .toList();
  }

  static String shortened(String text) {
    return Printable.head(text.strip(), LONGEST_TEXT);
  }
}
