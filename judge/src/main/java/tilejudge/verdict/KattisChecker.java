package tilejudge.verdict;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import tilejudge.files.Digest;
import tilejudge.language.Crash;
import tilejudge.language.Languages;
import tilejudge.language.SourceFile;
import tilejudge.language.Tool;
import tilejudge.language.Toolchains;
import tilejudge.problem.Checker;
import tilejudge.problem.CustomChecker;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.TemporaryFiles;

/** A teacher's checker, called as {@code checker input answer feedback_dir/ flags < output}. */
public record KattisChecker(
    Tool tool, TemporaryFiles temporary, List<String> flags, String fingerprint)
    implements Checker {
  private static final int ACCEPTS = 42;
  private static final int REJECTS = 43;
  static final String REJECTION = "the problem's checker rejects the output";

  /** Builds the checker, or refuses it as unusable input. */
  public static Checker build(CustomChecker checker, Toolchains toolchains) {
    List<SourceFile> sources = SourceFile.of(checker.sources());
    Tool tool = toolchains.of(Languages.of(sources)).buildTool(sources, "the problem's checker");
    TemporaryFiles temporary = toolchains.sandbox().temporary();
    String fingerprint =
        new Digest().add(checker.flags().toArray()).add(SourceFile.digest(sources)).hex();
    return checker.speaksTestlib()
        ? new TestlibChecker(tool, temporary, checker.flags(), fingerprint)
        : new KattisChecker(tool, temporary, checker.flags(), fingerprint);
  }

  @Override
  public Optional<String> objection(String input, String answer, String output) {
    return judge(input, answer, output).objection();
  }

  @Override
  public boolean startsAProcess() {
    return tool.startsAProcess();
  }

  @Override
  public Judgement judge(String input, String answer, String output) {
    try (CheckerCall call = new CheckerCall(temporary, input, answer)) {
      Tool.Exit exit = call.run(tool, output, List.of(call.folder() + File.separator), flags);
      if (exit.status() != ACCEPTS && exit.status() != REJECTS) {
        // Its own words could quote a secret case, and this message reaches the student.
        Crash crash = exit.run().crash();
        throw new SandboxException(
            "the problem's checker ended with exit code %d, not 42 or 43%s"
                .formatted(
                    exit.status(),
                    crash == null || crash.line() == 0
                        ? ""
                        : " (%s at %s:%d). It must reject, not crash on, an output of any form"
                            .formatted(crash.shortName(), crash.file(), crash.line())));
      }
      String forStudent = call.message("teammessage.txt");
      return new Judgement(
          exit.status() == ACCEPTS
              ? Optional.empty()
              : Optional.of(Objects.requireNonNullElse(forStudent, REJECTION)),
          forStudent,
          call.message("judgemessage.txt"));
    }
  }
}
