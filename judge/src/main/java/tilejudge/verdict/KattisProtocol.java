package tilejudge.verdict;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import tilejudge.language.Crash;
import tilejudge.language.Tool;
import tilejudge.problem.Checker.Judgement;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.TemporaryFiles;

/** A teacher's checker, called as {@code checker input answer feedback_dir/ flags < output}. */
record KattisProtocol(Tool tool, TemporaryFiles temporary, List<String> flags)
    implements TeachersChecker.Protocol {
  private static final int ACCEPTS = 42;
  private static final int REJECTS = 43;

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
              : Optional.of(Objects.requireNonNullElse(forStudent, TeachersChecker.REJECTION)),
          forStudent,
          call.message("judgemessage.txt"));
    }
  }
}
