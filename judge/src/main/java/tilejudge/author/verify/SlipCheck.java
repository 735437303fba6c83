package tilejudge.author.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tilejudge.explain.fix.SolutionSlips;
import tilejudge.grade.GradingService;
import tilejudge.kind.Assignment;
import tilejudge.kind.Solved;
import tilejudge.terminal.Printable;
import tilejudge.terminal.Words;

/** Whether the cases catch each common slip, when it is made in the teacher's solution. */
final class SlipCheck {
  private static final int LONGEST_INPUT = 200;

  private SlipCheck() {}

  /** Empty for a problem that has no solution in a language with edits. Its cases must be sound. */
  static Optional<CheckResult> of(String subject, Assignment assignment) {
    if (!(assignment.kind() instanceof Solved)) {
      return Optional.empty();
    }
    try (GradingService judge = GradingService.open(GradingService.Settings.defaults())) {
      return judge
          .testCases(assignment, SolutionSlips.Purpose.VERIFY)
          .map(found -> resultOf(subject, found));
    }
  }

  private static CheckResult resultOf(String subject, SolutionSlips.Result found) {
    List<String> faults =
        found.missed().stream()
            .map(
                missed ->
                    "no case catches "
                        + missed.words()
                        + ", which fails on: "
                        + Printable.head(
                            String.join(" / ", missed.witness().input().lines().toList()),
                            LONGEST_INPUT))
            .toList();
    List<String> notes = new ArrayList<>();
    if (!faults.isEmpty()) {
      notes.add("`tilejudge generate` adds cases that catch these");
    }
    if (!found.complete()) {
      notes.add("the solution takes too long for every slip to be tried");
    }
    return CheckResult.of(
            subject,
            Words.count(found.caught(), "slip")
                + " in the solution caught, and none seen to be missed",
            faults)
        .withNotes(notes);
  }
}
