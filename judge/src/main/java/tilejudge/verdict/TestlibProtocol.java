package tilejudge.verdict;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tilejudge.language.Tool;
import tilejudge.problem.Checker.Judgement;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.TemporaryFiles;

/**
 * A checker for testlib.h, called as {@code checker input output answer report -appes flags}. The
 * verdict is read from the report, since a partial score can also exit with 0. Its comment often
 * quotes the answer, so it is for the teacher.
 */
record TestlibProtocol(Tool tool, TemporaryFiles temporary, List<String> flags)
    implements TeachersChecker.Protocol {
  private static final String REPORT_FILE = "report.txt";
  private static final Pattern REPORT =
      Pattern.compile("<result outcome = \"([a-z-]+)\"[^>]*>([^<]*)");
  private static final Set<String> REJECTIONS =
      Set.of("wrong-answer", "presentation-error", "unexpected-eof");

  @Override
  public Judgement judge(String input, String answer, String output) {
    try (CheckerCall call = new CheckerCall(temporary, input, output, answer)) {
      call.run(tool, "", List.of(call.folder().resolve(REPORT_FILE).toString(), "-appes"), flags);
      Matcher report = REPORT.matcher(String.valueOf(call.message(REPORT_FILE)));
      String outcome = report.find() ? report.group(1) : "no verdict";
      if (outcome.equals("accepted")) {
        return Judgement.of(Optional.empty());
      } else if (!REJECTIONS.contains(outcome)) {
        throw new SandboxException(
            "the problem's checker neither accepts nor rejects: it gives " + outcome);
      }
      return new Judgement(
          Optional.of(TeachersChecker.REJECTION), null, unescaped(report.group(2)));
    }
  }

  private static String unescaped(String xml) {
    return xml.replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&amp;", "&");
  }
}
