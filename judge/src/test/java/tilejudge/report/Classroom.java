package tilejudge.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tilejudge.grade.GradedSubmission;
import tilejudge.kind.Diagnosis;
import tilejudge.language.SourceFile;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.Scoring;
import tilejudge.problem.TestCase;
import tilejudge.submission.Submission;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Verdict;

/** Made-up grades to report on. Every text that belongs to a secret case holds "SECRET". */
final class Classroom {
  static final Problem PROBLEM =
      new Problem(
          "tiles",
          Path.of("tiles"),
          ProblemSettings.defaults("Tiles").withGroups(Scoring.GROUPS, Map.of()),
          List.of(
              new Group("sample", 0, List.of(new TestCase("sample/1", true, "283104765\n", "4\n"))),
              new Group("easy", 20, List.of(secret("easy/1"))),
              new Group("hard", 80, List.of(secret("hard/1"), secret("hard/2")))));

  static final Diagnosis ROW_WRAP =
      new Diagnosis(
          "row-wrap",
          "120345678",
          "9",
          "2",
          "The blank passes between cells 2 and 3. Check the column before moving.",
          null,
          null,
          null,
          null,
          null,
          Map.of(
              "addedMoves", List.of(Map.of("from", 2, "to", 3)),
              "lostMoves", List.of(),
              "supportingBoards", 40,
              "walk",
                  Map.of(
                      "rows",
                      3,
                      "columns",
                      3,
                      "markedSteps",
                      List.of(1),
                      "mark",
                      "illegal",
                      "boards",
                      List.of(
                          List.of(1, 2, 0, 3, 4, 5, 6, 7, 8),
                          List.of(1, 2, 3, 0, 4, 5, 6, 7, 8),
                          List.of(1, 2, 3, 4, 0, 5, 6, 7, 8)))),
          List.of(),
          false);

  private final List<GradedSubmission> students = new ArrayList<>();
  private Submission.Site site;
  private String edit = "";

  /** For the students who are added after this. */
  Classroom from(Submission.Site courseSite) {
    site = courseSite;
    return this;
  }

  /** Gives those who are added after this other files than their namesakes in another class. */
  Classroom withFiles(String version) {
    edit = version;
    return this;
  }

  private static TestCase secret(String name) {
    return new TestCase("secret/" + name + "-SECRET", false, "SECRET input\n", "SECRET answer\n");
  }

  /** "ada#412" has the id 412. Whoever scores 20 has the row-wrap bug; 0 crashes on every case. */
  Classroom scoring(double score, String... names) {
    for (String name : names) {
      List<CaseResult> cases = new ArrayList<>();
      for (TestCase each : PROBLEM.cases()) {
        boolean passes = score == 100 || (score > 0 && cases.size() < 2);
        String text = each.sample() ? "open " : "SECRET ";
        cases.add(
            passes
                ? new CaseResult(each.name(), Verdict.AC, 40L, null, null, null, null)
                : new CaseResult(
                    each.name(),
                    score > 0 ? Verdict.WA : Verdict.RE,
                    1200L,
                    51_200L,
                    text + "message",
                    text + "output",
                    text + "stderr"));
      }
      Grade grade = new Grade(cases.get(3).verdict(), score, 100, null, cases);
      students.add(
          new GradedSubmission(submission(name, null), grade, score == 20 ? ROW_WRAP : null));
    }
    return this;
  }

  Classroom withoutSource(String name) {
    List<CaseResult> skipped =
        PROBLEM.cases().stream()
            .map(each -> new CaseResult(each.name(), Verdict.SKIP, null, null, null, null, null))
            .toList();
    String reason = "Only a PDF.";
    Grade grade = new Grade(Verdict.NS, null, 100, reason, skipped);
    students.add(new GradedSubmission(submission(name, reason), grade, null));
    return this;
  }

  /** A student whose every text is this one. */
  Classroom saying(String text) {
    List<CaseResult> cases =
        PROBLEM.cases().stream()
            .map(each -> new CaseResult(each.name(), Verdict.WA, 0L, null, text, text, text))
            .toList();
    students.add(
        new GradedSubmission(
            new Submission(text, text, true, List.of(new SourceFile(text, text)), null, null),
            new Grade(Verdict.WA, 0.0, 100, text, cases),
            new Diagnosis("unknown", text, text, text, text)));
    return this;
  }

  private Submission submission(String nameAndId, String refusal) {
    String[] parts = nameAndId.split("#");
    List<SourceFile> sources = List.of(new SourceFile("src/Main.java", "// by " + parts[0] + edit));
    return new Submission(
        parts[0],
        parts.length > 1 ? parts[1] : null,
        false,
        refusal == null ? sources : List.of(),
        refusal,
        site);
  }

  List<GradedSubmission> graded() {
    return students;
  }

  Results results() {
    return Results.of(PROBLEM, "class", List.of("api-guard"), students);
  }

  /** As the results of the folder "class" beside {@code out}. Returns what is printed. */
  String publishTo(Path out) throws IOException {
    Path input = Files.createDirectories(out.resolveSibling("class"));
    return publish(input, request(out, null, null));
  }

  static ReportFolder.Request request(Path out, Path gradebook, Path overrides) {
    return new ReportFolder.Request(out, gradebook, null, false, overrides, true, Map.of(), null);
  }

  String publish(Path input, ReportFolder.Request request) {
    return publish(PROBLEM, List.of(input), request).text();
  }

  PublishedReports publish(Problem problem, List<Path> inputs, ReportFolder.Request request) {
    return ReportFolder.prepare(problem, inputs, request).publish(List.of("api-guard"), students);
  }
}
