package tilejudge.verdict;

import com.google.common.base.Strings;
import java.util.List;
import java.util.Optional;
import tilejudge.files.Digest;
import tilejudge.language.Languages;
import tilejudge.language.RememberedResults;
import tilejudge.language.SourceFile;
import tilejudge.language.Tool;
import tilejudge.language.Toolchains;
import tilejudge.problem.Checker;
import tilejudge.problem.CustomChecker;
import tilejudge.sandbox.TemporaryFiles;

/** A problem's own checker. Thread-safe. */
public final class TeachersChecker implements Checker {
  /** How the program is called, and what its ending means. */
  interface Protocol {
    Judgement judge(String input, String answer, String output);
  }

  static final String REJECTION = "the problem's checker rejects the output";

  private final Protocol protocol;
  private final boolean startsAProcess;
  private final String fingerprint;
  private final RememberedResults<Judgement> remembered =
      new RememberedResults<>(
          judgement ->
              Strings.nullToEmpty(judgement.forStudent()).length()
                  + Strings.nullToEmpty(judgement.forTeacher()).length());

  /** Builds the checker, or refuses it as unusable input. */
  public TeachersChecker(CustomChecker checker, Toolchains toolchains) {
    List<SourceFile> sources = SourceFile.of(checker.sources());
    Tool tool = toolchains.of(Languages.of(sources)).buildTool(sources, "the problem's checker");
    TemporaryFiles temporary = toolchains.sandbox().temporary();
    protocol =
        checker.speaksTestlib()
            ? new TestlibProtocol(tool, temporary, checker.flags())
            : new KattisProtocol(tool, temporary, checker.flags());
    startsAProcess = tool.startsAProcess();
    fingerprint = new Digest().add(checker.flags().toArray()).add(SourceFile.digest(sources)).hex();
  }

  @Override
  public Optional<String> objection(String input, String answer, String output) {
    return judge(input, answer, output).objection();
  }

  @Override
  public Judgement judge(String input, String answer, String output) {
    return remembered.of(
        List.of(input, answer, output), () -> protocol.judge(input, answer, output));
  }

  @Override
  public boolean startsAProcess() {
    return startsAProcess;
  }

  @Override
  public String fingerprint() {
    return fingerprint;
  }
}
