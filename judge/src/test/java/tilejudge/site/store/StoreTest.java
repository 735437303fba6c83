package tilejudge.site.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilejudge.files.UnusableInputException;
import tilejudge.grade.Fixtures;
import tilejudge.grade.GradedSubmission;
import tilejudge.gradebook.Identity;
import tilejudge.gradebook.LateRule;
import tilejudge.gradebook.OverridesFile;
import tilejudge.language.SourceFile;
import tilejudge.problem.FeedbackRules;
import tilejudge.report.LiveReport;
import tilejudge.report.StudentResult;
import tilejudge.submission.Submission;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Verdict;

class StoreTest {
  @TempDir Path folder;

  private static Enrolment enrol(Store store) {
    Terms terms =
        new Terms(
            null,
            ZoneId.of("Asia/Seoul"),
            LateRule.parse("2.5%/hour"),
            false,
            true,
            FeedbackRules.Level.INPUT,
            FeedbackRules.Level.FIX);
    StoredAssignment assignment =
        store.assignments().add("a", "A", terms, Map.of("empty.in", () -> new byte[0]));
    assertThat(assignment.terms()).isEqualTo(terms);
    long person = store.people().addStudent("Ada");
    store.enrolments().add(assignment.id(), person, Identity.named("Ada"), Enrolment.Status.LISTED);
    return store.enrolments().find(assignment.id(), person).orElseThrow();
  }

  private static StudentResult scored(double score) {
    return LiveReport.resultOf(
        new GradedSubmission(
            Fixtures.source(""), new Grade(Verdict.WA, score, 100, null, List.of()), null));
  }

  @Test
  void anAttemptHasOneResultForEachEdition() {
    try (Store store = Store.open(folder.resolve("site.db"))) {
      Attempt attempt =
          store
              .attempts()
              .add(enrol(store), Fixtures.source("é\0"), Instant.now(), Attempt.Origin.SITE);
      store.attempts().putResult(attempt, 2, scored(10), 0);
      store.attempts().putResult(attempt, 2, scored(20), 0);
      store.attempts().putResult(attempt, 1, scored(30), 1);
      assertThat(store.attempts().result(attempt)).isEqualTo(scored(10));
      assertThat(store.attempts().work(attempt)).isEqualTo(Fixtures.source("é\0"));
    }
  }

  @Test
  void aBackupIsWholeAndHoldsNothingUnfinished() {
    Path copy = folder.resolve("it's a copy? 100%.db");
    try (Store store = Store.open(folder.resolve("site.db"))) {
      Enrolment ada = enrol(store);
      store.attempts().add(ada, Fixtures.source("kept"), Instant.now(), Attempt.Origin.SITE);
      store.changeAtomically(
          () -> {
            store
                .attempts()
                .add(ada, Fixtures.source("unfinished"), Instant.now(), Attempt.Origin.SITE);
            Assertions.assertThatCode(() -> store.backUp(copy)).doesNotThrowAnyException();
          });
      try (Store restored = Store.open(copy)) {
        assertThat(restored.attempts().of(ada))
            .map(restored.attempts()::work)
            .containsExactly(Fixtures.source("kept"));
        assertThat(restored.assignments().file(ada.assignment(), "empty.in")).isEmpty();
      }
    }
  }

  @Test
  void migrationsRunOnceInOrderAndAllOrNone() {
    Path file = folder.resolve("site.db");
    try (Store store = Store.open(file)) {
      enrol(store);
    }
    List<String> scripts = new ArrayList<>(Migrations.shipped());
    int shipped = scripts.size();
    scripts.addAll(List.of("ALTER TABLE person ADD COLUMN visits INTEGER DEFAULT 1;", "not SQL;"));
    try (Database database = new Database(file)) {
      assertThatThrownBy(() -> Migrations.apply(database, file, scripts))
          .isInstanceOf(StoreException.class);
      assertThat(database.number("PRAGMA user_version")).isEqualTo(shipped);
      scripts.set(shipped + 1, "UPDATE person SET visits = visits + 1;");
      Migrations.apply(database, file, scripts);
      Migrations.apply(database, file, scripts);
      assertThat(database.number("SELECT visits FROM person WHERE name = 'Ada'")).isEqualTo(2);
    }
    assertThatThrownBy(() -> Store.open(file)).hasMessageContaining("upgrade it");
    try (Store before = Store.open(folder.resolve("site-version-" + shipped + ".db"))) {
      assertThat(before.enrolments().all()).hasSize(1);
    }
  }

  /** These rows are as the first release wrote them, and are never to be brought up to date. */
  @Test
  void aStoreOfVersion1OpensWhole() throws IOException {
    Path file = folder.resolve("site.db");
    String result =
        Resources.toString(
            Resources.getResource(StoreTest.class, "result-of-version-1.json"), UTF_8);
    try (Database database = new Database(file)) {
      Migrations.apply(database, file, Migrations.shipped().subList(0, 1));
      database.script(
          """
        INSERT INTO person VALUES (2, 'Ada', 0);
        INSERT INTO token VALUES ('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad', 2, 'LINK', 1);
        INSERT INTO assignment VALUES (1, 'p1379', 'Eight', 1, NULL, 60000, 'Etc/UTC', '15%/day', 0, 1, 'LINE', 'FIX');
        INSERT INTO gradebook VALUES (1, 'a.csv', x'41', NULL, 0, '{"byCell":{"21":["5"]}}');
        INSERT INTO enrolment VALUES (1, 2, 'Ada', 'Ada', 'CANVAS', '21', 'ada', 'LISTED', NULL, 7.5, NULL, NULL);
        INSERT INTO attempt VALUES (3, 'id', 1, 2, 1, 'DOWNLOAD_WITH_TIME', 1, 2, 'WA', 5);
        INSERT INTO attempt_work VALUES (3, '{"name":"attempt","late":false,"sources":[{"path":"Main.java","text":"x"}]}');
        """);
      database.change("INSERT INTO attempt_result VALUES (3, ?)", result);
    }
    try (Store store = Store.open(file)) {
      assertThat(store.people().holderOf("abc", People.Token.LINK))
          .contains(new Person(2, "Ada", false));
      assertThat(store.assignments().get(1).terms())
          .isEqualTo(
              new Terms(
                  Instant.ofEpochSecond(60),
                  ZoneId.of("Etc/UTC"),
                  new LateRule(15, LateRule.Per.DAY),
                  false,
                  true,
                  FeedbackRules.Level.LINE,
                  FeedbackRules.Level.FIX));
      assertThat(store.exports().of(1).orElseThrow().written().byCell())
          .containsEntry("21", List.of("5"));
      Enrolment ada = store.enrolments().find(1, 2).orElseThrow();
      assertThat(ada.identity())
          .isEqualTo(new Identity("Ada", Submission.Site.CANVAS, "21", "ada"));
      assertThat(ada.override()).isEqualTo(new OverridesFile.Change(7.5, null, null));
      Attempt attempt = store.attempts().of(ada).get(0);
      assertThat(store.attempts().work(attempt).sources())
          .containsExactly(new SourceFile("Main.java", "x"));
      assertHolds(
          Json.read(Json.write(store.attempts().result(attempt)), JsonNode.class),
          Json.read(result, JsonNode.class));
    }
  }

  /** Fields may have been added since, and none lost. */
  private static void assertHolds(JsonNode read, JsonNode stored) {
    if (stored.isObject()) {
      stored
          .properties()
          .forEach(field -> assertHolds(read.path(field.getKey()), field.getValue()));
    } else if (stored.isArray()) {
      IntStream.range(0, stored.size()).forEach(i -> assertHolds(read.path(i), stored.get(i)));
    } else {
      assertThat((Object) read).isEqualTo(stored);
    }
  }

  @Test
  void aDamagedStoreIsRefusedAndLeftAlone() throws IOException {
    Path file = Files.writeString(folder.resolve("site.db"), "not a database ".repeat(100));
    assertThatThrownBy(() -> Store.open(file))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining("backup");
    assertThat(file).content().startsWith("not a database");
  }
}
