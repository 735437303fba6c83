package tilejudge.language.process;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Build;
import tilejudge.language.SourceFile;
import tilejudge.language.SourceRules;
import tilejudge.language.Start;

/**
 * Which of a submission's programs is graded. {@code docs/languages.md} has the rules.
 *
 * @param others the programs that lost
 * @param rivals those of them that the student might have meant
 */
public record StartChoice(Start start, List<Start> others, List<Start> rivals) {
  private static final String REMEDY = " Take out what should not count, and grade again.";

  /** {@code starts} is not empty. */
  public static StartChoice among(List<Start> starts, List<SourceFile> all, SourceRules rules)
      throws NoProgram {
    List<Start> left = narrowed(starts, start -> !Start.isSpare(start.path(), all));
    left = narrowed(left, Start::readsInput);
    left = narrowed(left, start -> !Start.isAside(start.path(), all));
    Predicate<Start> isMain = start -> rules.isMainFile(SourceFolder.fileName(start.path()));
    left = narrowed(left, isMain);
    List<Start> users = left;
    left = narrowed(left, start -> users.stream().noneMatch(user -> uses(user, start)));
    Start winner = left.get(0);
    Predicate<Start> differs =
        other -> !rules.haveSameCode(winner.file().text(), other.file().text());
    if (left.stream().skip(1).anyMatch(differs.or(other -> !other.uses().equals(winner.uses())))) {
      throw new NoProgram(
          Build.Cause.IN_DOUBT,
          "There are several programs: " + named(left) + ". None was run." + REMEDY);
    }
    List<Start> others = starts.stream().filter(start -> !start.equals(winner)).toList();
    return new StartChoice(
        winner,
        others,
        others.stream()
            .filter(Start::readsInput)
            .filter(other -> !(isMain.test(winner) && uses(winner, other)))
            .filter(
                other -> !Start.isRuledOut(other.path(), all) || Start.isAside(winner.path(), all))
            .filter(differs)
            .toList());
  }

  /** Why a failure of the chosen program might not be the student's; null if it would be. */
  public @Nullable String doubt() {
    return rivals.isEmpty()
        ? null
        : "%s was graded and fails, but the student may have meant %s.%s"
            .formatted(start.path(), named(rivals), REMEDY);
  }

  /** What to make of the chosen program's not compiling. Then even a backup might be meant. */
  public NoProgram refusalOf(NoProgram refusal) {
    List<Start> usable =
        others.stream()
            .filter(other -> other.readsInput() && !uses(start, other) && !uses(other, start))
            .toList();
    return usable.isEmpty() || refusal.refused().cause() != Build.Cause.COMPILER_ERRORS
        ? refusal
        : new NoProgram(
            Build.Cause.IN_DOUBT,
            "%s does not compile, and the student may have meant %s.%s\n%s"
                .formatted(start.path(), named(usable), REMEDY, refusal.getMessage()));
  }

  private static boolean uses(Start user, Start used) {
    return user.uses().contains(used.path());
  }

  private static List<Start> narrowed(List<Start> starts, Predicate<Start> rule) {
    List<Start> kept = starts.stream().filter(rule).toList();
    return kept.isEmpty() ? starts : kept;
  }

  private static String named(List<Start> starts) {
    return String.join(", ", starts.stream().limit(5).map(Start::path).toList())
        + (starts.size() > 5 ? " and more" : "");
  }
}
