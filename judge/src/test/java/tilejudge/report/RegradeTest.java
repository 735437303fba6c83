package tilejudge.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.report.Classroom.PROBLEM;
import static tilejudge.submission.Submission.Site.CANVAS;
import static tilejudge.submission.Submission.Site.MOODLE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;
import tilejudge.report.ReportFolder.Request;
import tilejudge.terminal.Words;

/** What follows an assignment from run to run, and what must not. */
class RegradeTest {
  private static final String SHEET =
      """
      Student,ID,Tiles (8)
      Points Possible,,10
      "Lovelace, Ada",1,%s
      "Knuth, Don",2,%s
      "Noether, Emmy",3,%s
      """;

  @TempDir Path folder;
  private Problem problem = PROBLEM;
  private PublishedReports last;

  private static Classroom canvas() {
    return new Classroom().from(CANVAS);
  }

  private static Classroom adaAndDon(double don) {
    return canvas().scoring(100, "lovelaceada#1").scoring(don, "knuthdon#2");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Path export(Object... grades) throws IOException {
    return write("export.csv", SHEET.formatted(grades));
  }

  private void overrides(String out, String rows) throws IOException {
    write(out + "/overrides.csv", "student,score,deduction\n" + rows);
  }

  /** Grades a download that is named after the folder, and returns the scores. */
  private String grade(Classroom students, String out, Path gradebook) throws IOException {
    return grade(students, Classroom.request(folder.resolve(out), gradebook, null));
  }

  private String grade(Classroom students, Request request) throws IOException {
    last = students.publish(problem, List.of(write(request.out() + ".zip", "")), request);
    return last.results().submissions().stream()
        .map(each -> each.name() + " " + Words.number(each.score()))
        .collect(joining("; "));
  }

  private String told() {
    return String.join("\n", last.notices());
  }

  private String filled(String out) throws IOException {
    return Files.readString(folder.resolve(out + "/gradebook-filled.csv"));
  }

  @Test
  void overridesFollowTheStudentAndPassOverANamesake() throws IOException {
    overrides("first", "lovelaceada,,10\nknuthdon,60,\n");
    grade(adaAndDon(20), "first", null);
    Classroom again = canvas().scoring(100, "lovelaceada (1)#1", "lovelaceada (9)#9");
    assertThat(grade(again.withFiles("v2").scoring(0, "knuthdon#2"), "second", null))
        .isEqualTo("lovelaceada (1) 90; lovelaceada (9) 100; knuthdon 60");
    assertThat(told()).contains("applied from", "an override still sets the score (1): knuthdon");
    assertThat(grade(canvas().withFiles("v3").scoring(100, "lovelaceada#1"), "late", null))
        .isEqualTo("lovelaceada 90");
  }

  @Test
  void anOverrideThatWaitsForALateStudentIsAppliedByTheirId() throws IOException {
    overrides("first", "3,,10\n");
    grade(adaAndDon(20), "first", null);
    assertThat(grade(canvas().scoring(100, "noetheremmy#3"), "late", null))
        .isEqualTo("noetheremmy 90");
  }

  @Test
  void plainFoldersAreKnownByTheirFiles() throws IOException {
    overrides("first", "ada,,10\n");
    grade(new Classroom().scoring(100, "ada", "bob"), "first", null);
    assertThat(grade(new Classroom().scoring(100, "ada", "bob", "cy"), "second", null))
        .startsWith("ada 90");
    assertThat(grade(new Classroom().withFiles("b").scoring(100, "ada", "bob"), "section", null))
        .startsWith("ada 100");
    assertThat(told()).contains("overrides.csv is another run's and is not applied", "(1): ada");
    assertThat(grade(new Classroom().scoring(100, "ada", "dee", "eve"), "next year", null))
        .startsWith("ada 100");
  }

  @Test
  void aSecondAssignmentOnTheSameProblemStartsAfresh() throws IOException {
    String[] names = {"a#1", "b#2", "c#3", "d#4", "e#5"};
    overrides("first", "a,,10\n");
    grade(canvas().scoring(100, names), "first", null);
    assertThat(grade(canvas().withFiles("A*").scoring(100, names), "second", null))
        .startsWith("a 100");
    assertThat(told()).contains("not applied", "(1): a");
  }

  @Test
  void aStudentInTwoDownloadsGetsTheOverrideAndNoGuessedGrade() throws IOException {
    overrides("first", "knuthdon,,10\n");
    grade(adaAndDon(20), "first", export("", "", ""));
    Classroom both = canvas().scoring(100, "lovelaceada#1", "knuthdon (late)#2");
    assertThat(grade(both.scoring(20, "knuthdon (class)#2"), "both", export("", "1.00", "")))
        .endsWith("knuthdon (late) 90; knuthdon (class) 10");
    assertThat(filled("both")).isEqualTo(SHEET.formatted(10, "", ""));
    assertThat(told()).contains("different scores for one row");
  }

  @Test
  void anotherClassGetsNeitherOverridesNorGradebook() throws IOException {
    overrides("first", "lovelaceada,,10\n\"Noether, Emmy\",50,\n");
    grade(adaAndDon(20), "first", export("", "", ""));
    assertThat(grade(canvas().scoring(100, "lovelaceada#11", "noetheremmy#13"), "other", null))
        .isEqualTo("lovelaceada 100; noetheremmy 100");
    assertThat(folder.resolve("other/gradebook-filled.csv")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"maze", "tiles"})
  void anotherProblemGetsNeitherEvenUnderTheSameName(String name) throws IOException {
    overrides("first", "lovelaceada,,10\n");
    grade(adaAndDon(20), "first", export("", "", ""));
    List<Group> groups = new ArrayList<>(PROBLEM.groups());
    groups.set(0, new Group("sample", 0, List.of(new TestCase("sample/1", true, "#.#\n", "1\n"))));
    problem = new Problem(name, PROBLEM.folder(), PROBLEM.settings(), groups);
    assertThat(grade(adaAndDon(20), "other", null)).startsWith("lovelaceada 100");
    assertThat(told()).contains("not applied", "(1): lovelaceada");
    assertThat(folder.resolve("other/gradebook-filled.csv")).doesNotExist();
  }

  @Test
  void overridesThatDisagreeAreNamedAndGiveNoScore() throws IOException {
    overrides("first", "knuthdon,60,\n");
    overrides("second", "knuthdon,70,\n");
    grade(adaAndDon(20), "first", export("", "", ""));
    assertThat(grade(adaAndDon(20), "second", null)).endsWith("knuthdon 70");
    assertThat(told()).contains("disagree about knuthdon", "this folder's own");
    assertThat(grade(adaAndDon(20), "third", null)).endsWith("knuthdon ");
    assertThat(told()).contains("first/overrides.csv row 2", "second/overrides.csv row 2");
    assertThat(filled("third")).isEqualTo(SHEET.formatted(10, "", ""));
    assertThat(folder.resolve("third/grades.csv")).content().contains("disagree");
  }

  @Test
  void aNamedFileIsTheOnlyOneApplied() throws IOException {
    overrides("first", "lovelaceada,,10\n");
    grade(adaAndDon(20), "first", null);
    Request none = Classroom.request(folder.resolve("second"), null, write("none.csv", ""));
    assertThat(grade(adaAndDon(20), none)).startsWith("lovelaceada 100");
    assertThat(told()).contains("not applied", "lovelaceada 90 to 100");
  }

  @Test
  void aReportFolderAmongTheSubmissionsIsNotTheTeachers() throws IOException {
    overrides("class/knuthdon", "knuthdon,100,\n");
    grade(adaAndDon(20), "class/knuthdon", null);
    Request inside = Classroom.request(folder.resolve("class/out"), null, null);
    last = adaAndDon(20).publish(problem, List.of(folder.resolve("class")), inside);
    assertThat(last.results().submissions().get(1).score()).isEqualTo(20);
  }

  @Test
  void anOverrideMayUseTheGradebooksNameOrBeForOneWhoHandedInNothing() throws IOException {
    overrides("out", "\"Knuth, Don\",,5\nEmmy Noether,70,\nNobody,50,\n");
    assertThat(grade(adaAndDon(20), "out", export("", "", "")))
        .isEqualTo("lovelaceada 100; knuthdon 15; Noether, Emmy 70");
    assertThat(filled("out")).isEqualTo(SHEET.formatted(10, 1.5, 7));
    assertThat(told()).contains("row 4 is not applied: \"Nobody\" matches no student");
    overrides("out", "");
    for (int run = 0; run < 2; run++) {
      grade(adaAndDon(20), "out", null);
      assertThat(filled("out")).isEqualTo(SHEET.formatted(10, 2, ""));
    }
  }

  @Test
  void theSameHoldsWithoutAGradebook() throws IOException {
    overrides("out", "\"Knuth, Don\",,5\nEmmy Noether,70,\nAda Lovelace,,1\n");
    assertThat(grade(adaAndDon(20), "out", null))
        .isEqualTo("lovelaceada 99; knuthdon 15; Emmy Noether 70");
    assertThat(told()).contains("\"Emmy Noether\" matches no student who handed in");
  }

  @Test
  void anApostropheThatTheDownloadDroppedDoesNotMatter() throws IOException {
    overrides("out", "\"O'Brien, Pat\",,5\n");
    assertThat(grade(new Classroom().from(MOODLE).scoring(100, "Pat OBrien#4"), "out", null))
        .isEqualTo("Pat OBrien 95");
  }

  @Test
  void aNameWithAnotherStudentsIdIsNotApplied() throws IOException {
    write("out/overrides.csv", "student,id,score\nknuthdon,77,60\n");
    assertThat(grade(adaAndDon(20), "out", null)).endsWith("knuthdon 20");
    assertThat(told()).contains("with id 77 matches no student");
  }

  @Test
  void anOverrideForOneMemberLeavesTheRestOfTheGroup() throws IOException {
    String sheet =
        "Identifier,Full name,Group,Grade\nParticipant 1,Ada,Red,%s\nParticipant 2,Don,Red,%s\n";
    overrides("out", "Don,,10\n");
    Classroom red = new Classroom().from(MOODLE).scoring(100, "Red#2");
    assertThat(grade(red, "out", write("sheet.csv", sheet.formatted("", ""))))
        .isEqualTo("Red 100; Don 90");
    assertThat(filled("out")).isEqualTo(sheet.formatted(100, 90));
  }

  @Test
  void aRegradeSaysWhatChangedAndFillsTheSameGradebook() throws IOException {
    problem = PROBLEM.withLimits(PROBLEM.limits().withCpu(Duration.ofSeconds(40)));
    grade(adaAndDon(100), "out", export("", "", ""));
    problem = PROBLEM;
    grade(adaAndDon(0), "out", null);
    assertThat(folder.resolve("out/index.html"))
        .content()
        .contains("settings changed (1): time limit 40 s to 5 s", "(1): knuthdon 100 to 0");
    assertThat(filled("out")).isEqualTo(SHEET.formatted(10, 0, ""));
    Files.delete(folder.resolve("export.csv"));
    grade(adaAndDon(20), "out", null);
    assertThat(filled("out")).isEqualTo(SHEET.formatted(10, 2, ""));
    assertThat(told()).contains("no setting changed", "knuthdon 0 to 20");
  }

  @Test
  void onlyTheJudgesOwnGradesAreReplacedInALaterExport() throws IOException {
    grade(adaAndDon(20), "first", export("10.00", "", ""));
    Classroom worse = canvas().scoring(0, "lovelaceada#1", "knuthdon#2");
    grade(worse, "second", export("10.00", "2.00", "EX"));
    assertThat(filled("second")).isEqualTo(SHEET.formatted("10.00", 0, "EX"));
    grade(worse, "second", export("", "3.00", ""));
    assertThat(filled("second")).isEqualTo(SHEET.formatted(0, "3.00", ""));
  }

  @Test
  void aStudentToReviewKeepsNoStaleGradeButKeepsTheTeachers() throws IOException {
    grade(adaAndDon(20), "out", export("", "", ""));
    Classroom doubtful = canvas().withoutSource("lovelaceada#1").withoutSource("knuthdon#2");
    grade(doubtful, "out", export("10.00", "5.00", ""));
    assertThat(filled("out")).isEqualTo(SHEET.formatted("", "5.00", ""));
    assertThat(told()).contains("taken out (1): Lovelace, Ada 10.00", "Knuth, Don 5.00");
  }

  @Test
  void aLateStudentsSheetDoesNotEraseTheClass() throws IOException {
    grade(adaAndDon(20), "first", export("", "", ""));
    grade(canvas().withFiles("v2").scoring(100, "knuthdon#2"), "late", null);
    assertThat(filled("late")).isEqualTo(SHEET.formatted(10, 10, ""));
  }

  @ParameterizedTest
  @CsvSource({"GBK, (new files)", "unset, (new files or another encoding)"})
  void otherTextIsNotCalledNewFilesIfTheEncodingChanged(String encoding, String cause)
      throws IOException {
    grade(adaAndDon(20), readIn("GBK"));
    grade(canvas().withFiles("v2").scoring(100, "lovelaceada#1", "knuthdon#2"), readIn(encoding));
    assertThat(told()).contains("knuthdon 20 to 100 " + cause);
  }

  private Request readIn(String encoding) {
    return new Request(
        folder.resolve("out"), null, null, false, null, true, Map.of("--encoding", encoding), null);
  }

  @Test
  void aFilledSheetStaysWhenItMayBeAnotherAssignments() throws IOException {
    grade(adaAndDon(20), "out", export("", "", ""));
    Classroom maze = canvas().withFiles("maze").scoring(0, "lovelaceada#1", "knuthdon#2");
    grade(maze, new Request(folder.resolve("out"), null, null, false, null, false, Map.of(), null));
    assertThat(told()).contains("do not upload it");
    grade(maze, "out", null);
    assertThat(filled("out")).isEqualTo(SHEET.formatted(10, 2, ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"grades", "gradebook-filled"})
  void whatWasTypedIntoTheJudgesSheetIsSaved(String name) throws IOException {
    grade(adaAndDon(20), "out", export("", "", ""));
    grade(adaAndDon(0), "out", null);
    assertThat(told()).doesNotContain("saved");
    String typed = Files.readString(folder.resolve("out/" + name + ".csv")) + "see me\n";
    write("out/" + name + ".csv", typed);
    grade(adaAndDon(0), "out", null);
    assertThat(folder.resolve("out/" + name + "-saved-1.csv")).hasContent(typed);
    assertThat(told()).contains(name + "-saved-1.csv");
  }
}
