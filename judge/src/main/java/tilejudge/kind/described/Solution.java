package tilejudge.kind.described;

import com.google.common.base.Suppliers;
import java.time.Duration;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import java.util.function.Supplier;
import tilejudge.files.UnusableInputException;
import tilejudge.language.Build;
import tilejudge.language.BuildSettings;
import tilejudge.language.Language;
import tilejudge.language.Languages;
import tilejudge.language.Program;
import tilejudge.language.RememberedResults;
import tilejudge.language.Run;
import tilejudge.language.Session;
import tilejudge.language.SourceFile;
import tilejudge.language.Toolchains;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.ProgramFiles;
import tilejudge.terminal.Printable;

/**
 * The teacher's program, which is built when first needed and runs as a student's would.
 * Thread-safe.
 */
final class Solution {
  private static final Duration QUICK = Duration.ofSeconds(1);
  private static final int LONGEST_INPUT_NAMED = 300;

  private final String path;
  private final Duration limit;
  private final Supplier<Program> program;
  private final Deque<Session> idle = new ConcurrentLinkedDeque<>();
  private final RememberedResults<String> answers = new RememberedResults<>(String::length);

  Solution(ProgramFiles files, ProblemSettings settings, Toolchains toolchains) {
    path = files.path();
    limit = settings.limits().cpu();
    program = Suppliers.memoize(() -> build(SourceFile.of(files.sources()), settings, toolchains));
  }

  private Program build(List<SourceFile> sources, ProblemSettings settings, Toolchains toolchains) {
    Language language = Languages.of(sources);
    Build build =
        toolchains.of(language).build(sources, BuildSettings.of(settings, language, false));
    if (build instanceof Build.Refused refused) {
      throw new UnusableInputException(
          "the solution " + path + " cannot be run:\n" + refused.message());
    }
    return ((Build.Ready) build).program();
  }

  /** Refuses, as unusable input, a solution that crashes or passes a limit. */
  String answer(String input) {
    return answers.of(List.of(input), () -> answerAnew(input));
  }

  private String answerAnew(String input) {
    Run run =
        inSession(
            session -> {
              Run quick = session.run(input);
              return quick.fresh() || quick.ending() == Run.Ending.FINISHED
                  ? quick
                  : session.runFresh(input);
            });
    if (run.ending() != Run.Ending.FINISHED) {
      throw new UnusableInputException(
          "the solution "
              + path
              + " fails ("
              + run.detail()
              + ") on the input:\n"
              + Printable.head(input.stripTrailing(), LONGEST_INPUT_NAMED));
    }
    return answerIn(run);
  }

  /** Empty if the solution takes long or fails. */
  Optional<String> quickAnswer(String input) {
    Duration allowed = Collections.min(List.of(QUICK, limit));
    return answers.ifAny(
        List.of(input),
        () ->
            Optional.of(inSession(session -> session.probe(input, allowed)))
                .filter(run -> run.ending() == Run.Ending.FINISHED)
                .map(Solution::answerIn));
  }

  private static String answerIn(Run run) {
    return run.output().replace("\r\n", "\n");
  }

  /** The sessions end with the sandbox. */
  private Run inSession(Function<Session, Run> use) {
    Session session = Objects.requireNonNullElseGet(idle.poll(), () -> program.get().open());
    try {
      return use.apply(session);
    } finally {
      idle.push(session);
    }
  }
}
