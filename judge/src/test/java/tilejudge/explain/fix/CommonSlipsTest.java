package tilejudge.explain.fix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tilejudge.grade.Fixtures;
import tilejudge.grade.GradedSubmission;
import tilejudge.grade.GradingService;
import tilejudge.kind.Assignment;
import tilejudge.kind.CaseGenerator;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.Problems;
import tilejudge.problem.TestCase;

/** Each kind of edit, on a program that needs it, from grading to proof. */
@Tag("exhaustive")
class CommonSlipsTest {
  private static final Pattern MISTAKE = Pattern.compile("«(.*?)¦(.*?)»");
  private static final String OUT = "(?<![.\\w])out\\b";

  /** Each slip is tried in the newest way of writing a program that the JDK has. */
  private static final boolean IN_COMPACT_FILES = Runtime.version().feature() >= 25;

  @TempDir Path folder;

  static Stream<Arguments> programs() throws IOException {
    String all =
        Resources.toString(Resources.getResource(CommonSlipsTest.class, "slips.txt"), UTF_8);
    return Stream.of(all.split("\n== ", -1))
        .skip(1)
        .map(entry -> entry.replaceFirst(": ", "\n").split("\n", 3))
        .map(parts -> Arguments.of(parts[0], parts[1].replace(" / ", "\n  "), parts[2]));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("programs")
  void mendsItAsItsAuthorWould(String title, String input, String body) throws IOException {
    String wrong = program(MISTAKE.matcher(body).replaceAll("$1"));
    String right = program(MISTAKE.matcher(body).replaceAll("$2"));

    GradedSubmission fixed =
        Fixtures.fixed(assignment(Fixtures.judge(), input, right), Fixtures.source(wrong));

    assertThat(fixed.fix()).as(fixed.grade().verdict().name()).isNotNull();
    assertThat(applied(fixed.fix(), wrong))
        .as(fixed.fix().sentence())
        .isEqualToIgnoringWhitespace(right);
  }

  private Assignment assignment(GradingService judge, String input, String solution)
      throws IOException {
    Files.writeString(folder.resolve("Main.java"), solution);
    Files.writeString(
        folder.resolve("problem.yaml"),
        "formatVersion: 1\njava: "
            + (IN_COMPACT_FILES ? 25 : 17)
            + "\ntitle: Slip\nlimits:\n  cpuSeconds: 1\nsolution: Main.java\ninput: |\n  "
            + input
            + "\n");
    ProblemSettings settings = Problems.settings(folder);
    Assignment empty = judge.assignOnTrust(new Problem("slip", folder, settings, List.of()));
    List<TestCase> cases =
        empty
            .kind()
            .inputs()
            .orElseThrow()
            .generator()
            .secretCases(List.of(), new CaseGenerator.Count(40, false), 1);
    return new Assignment(
        empty.problem().withGroups(Problems.ungrouped(cases)), empty.kind(), empty.checker());
  }

  private static String program(String body) {
    String printing = IN_COMPACT_FILES ? body.replaceAll(OUT + "(?=\\.print(ln)?\\()", "IO") : body;
    String main =
        "static void main(String[] args) {\nScanner in = new Scanner(System.in);\n%s\n}\n"
            .formatted(printing.replaceAll(OUT, "System.out"));
    return IN_COMPACT_FILES
        ? main
        : "import java.io.*;\nimport java.util.*;\npublic class Main {\npublic " + main + "}\n";
  }

  static String applied(Fix fix, String source) {
    List<String> lines = new ArrayList<>(source.lines().toList());
    for (Fix.Lines edit : Lists.reverse(fix.edits())) {
      List<String> old = lines.subList(edit.line() - 1, edit.line() - 1 + edit.removed().size());
      assertThat(old).isEqualTo(edit.removed());
      old.clear();
      lines.addAll(edit.line() - 1, edit.added());
    }
    return String.join("\n", lines);
  }
}
