package tilejudge.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilejudge.cli.Cli;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;

/**
 * A course folder as release 8104007 left it, after {@code generate} and {@code grade --gradebook}.
 * The stored files are never to be edited: they stand for those that users already have.
 */
@Tag("slow")
class StoredFoldersTest {
  @TempDir Path course;
  private Path reports;

  @BeforeEach
  void copyTheStoredFolder() throws Exception {
    PathUtils.copyDirectory(Path.of(getClass().getResource("written-by-8104007").toURI()), course);
    reports = course.resolve("reports/five/class");
  }

  @Test
  void theProblemOpensWhole() {
    Problem problem = Problems.load(course.resolve("five"), note -> {});
    assertThat(problem.groups())
        .extracting(Group::name, Group::points, group -> group.cases().size())
        .containsExactly(
            tuple("sample", 0.0, 1),
            tuple("solved", 5.0, 1),
            tuple("shallow", 15.0, 3),
            tuple("edges", 25.0, 7),
            tuple("deep", 30.0, 2),
            tuple("traps", 25.0, 3));
    assertThat(problem.settings().seed()).isEqualTo(7);
    assertThat(problem.settings().kind().toYaml().toString()).contains("1 2 3 4 5 0");
    assertThat(problem.cases())
        .isEqualTo(ResultsJson.read(reports.resolve("results.json")).cases());
  }

  @Test
  void theReportsOpenWhole() throws IOException {
    Results results = ResultsJson.read(reports.resolve("results.json"));
    assertThat(results.submissions())
        .extracting(StudentResult::id, StudentResult::score, StudentResult::passed)
        .containsExactly(tuple("413", 60.0, 0L), tuple("412", 90.0, 17L));
    assertThat(GradesCsv.of(results)).isEqualTo(Files.readAllBytes(reports.resolve("grades.csv")));
    Manifest manifest = Manifest.read(reports).orElseThrow();
    assertThat(manifest.files()).hasSize(9).allMatch(file -> Files.exists(reports.resolve(file)));
    assertThat(manifest.inputs().get(0).find(reports))
        .isEqualTo(course.toRealPath().resolve("class"));
  }

  @Test
  void gradingIntoTheFolderKeepsItsOverridesAndKnowsItsGrades() throws IOException {
    Files.writeString(
        reports.resolve("overrides.csv"),
        Files.readString(reports.resolve("overrides.csv")).replace("413,60", "413,70"));

    Cli.Outcome outcome = Cli.in(course).run("grade", "class", "--problem", "five", "--no-fix");

    assertThat(outcome.out()).as(outcome.err()).contains("scores changed (1): knuthdon 60 to 70");
    assertThat(reports.resolve("feedback/lovelaceada.html")).content().contains("Two days late");
    assertThat(reports.resolve("gradebook-filled.csv"))
        .content()
        .contains("alove,A,9\n", "dknuth,A,7\n");
    assertThat(reports.resolve("grades-saved-1.csv")).doesNotExist();
  }
}
