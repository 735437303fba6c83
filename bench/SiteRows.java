import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import tilejudge.problem.Problems;
import tilejudge.problem.TestCase;

/** The site's rows, against a real {@code serve} on loopback. A wrong verdict stops the run. */
record SiteRows(Workbench bench) {
  private static final Path QUICK =
      Workbench.HOME.resolve("bench/programs/untuned/fast/CantorClosedAStar.java");
  private static final Path WRONG =
      Workbench.HOME.resolve("submissions/p1379/wrong_answer/row-wrap-astar/EightPuzzle.java");

  private static final int SECONDS_SUSTAINED = 30;

  /** After the last verdict of the rush. */
  private static final int SECONDS_FOR_EXPLANATIONS = 45;

  /** The first submission after the start is counted too. */
  String verdict() throws Exception {
    List<Double> seconds = new ArrayList<>();
    try (BenchedSite site = new BenchedSite(bench.newPath(), 31)) {
      for (int student = 0; student < 31; student++) {
        long start = System.nanoTime();
        site.await(student, site.submit(student, QUICK), "AC", 10, 10);
        seconds.add(since(start));
      }
    }
    Path cases = Files.createDirectories(bench.newPath());
    int count = 0;
    for (TestCase each : Problems.load("p1379").cases().subList(0, 50)) {
      Files.writeString(cases.resolve(++count + ".in"), each.input());
      Files.writeString(cases.resolve(count + ".ans"), each.answer());
    }
    double loop =
        bench.acceptingLoop("bench/loop", bench.classOf(List.of(QUICK), 1), cases).seconds();
    double median = percentile(seconds, 50);
    return "median %.2f s of %d (the first %.2f s); the loop on %d cases %.2f s, %.1fx"
        .formatted(median, seconds.size(), seconds.get(0), count, loop, loop / median);
  }

  /** Each student loads the page, submits, waits for the verdict and loads that. */
  String rush() throws Exception {
    int students = 300;
    List<Double> pages = new CopyOnWriteArrayList<>();
    List<Double> verdicts = new CopyOnWriteArrayList<>();
    try (BenchedSite site = new BenchedSite(bench.newPath(), students)) {
      long start = System.nanoTime();
      List<String> ids =
          together(
              students,
              student -> {
                Thread.sleep(200L * student);
                pages.add(site.secondsFor(student, "/assignments/p1379"));
                long sent = System.nanoTime();
                String id = site.submit(student, isWrong(student) ? WRONG : QUICK);
                site.await(student, id, isWrong(student) ? "WA" : "AC", 50, 1000);
                verdicts.add(since(sent));
                pages.add(site.secondsFor(student, "/attempts/" + id));
                return id;
              });
      double lastVerdict = since(start);
      List<Integer> unexplained =
          new ArrayList<>(IntStream.range(0, students).filter(SiteRows::isWrong).boxed().toList());
      int wrong = unexplained.size();
      while (!unexplained.isEmpty() && since(start) < lastVerdict + SECONDS_FOR_EXPLANATIONS) {
        Thread.sleep(1000);
        unexplained.removeIf(
            student -> !site.stageOf(student, ids.get(student)).equals("explaining"));
      }
      return "%d of %d graded; verdicts: median %.2f s, 95%% %.2f s, the last at %.0f s; %d of %d explained at %.0f s; pages: 95%% %.0f ms of %d"
          .formatted(
              verdicts.size(),
              students,
              percentile(verdicts, 50),
              percentile(verdicts, 95),
              lastVerdict,
              wrong - unexplained.size(),
              wrong,
              since(start),
              1000 * percentile(pages, 95),
              pages.size());
    }
  }

  private static boolean isWrong(int student) {
    return student % 3 == 2;
  }

  /** Eight scripts at once, each of which submits again as soon as it has its verdict. */
  String sustained() throws Exception {
    int students = 500;
    AtomicInteger sent = new AtomicInteger();
    try (BenchedSite site = new BenchedSite(bench.newPath(), students)) {
      long start = System.nanoTime();
      together(
          8,
          script -> {
            while (since(start) < SECONDS_SUSTAINED) {
              int student = sent.getAndIncrement() % students;
              site.await(student, site.submit(student, QUICK), "AC", 200, 200);
            }
            return "";
          });
      return "%.1f a second, over %d submissions".formatted(sent.get() / since(start), sent.get());
    }
  }

  /** Three real results are copied to every attempt, since grading 40,000 would take an hour. */
  String large() throws Exception {
    Path folder = bench.newPath();
    int students = 2000;
    try (BenchedSite site = new BenchedSite(folder, students)) {
      for (int student = 0; student < 3; student++) {
        String id = site.submit(student, isWrong(student) ? WRONG : QUICK);
        while (!site.stageOf(student, id).equals("done")) {
          Thread.sleep(250);
        }
      }
    }
    copyAttempts(folder.resolve("data/site.db"));
    try (BenchedSite site = new BenchedSite(folder, students)) {
      List<Double> seconds = new ArrayList<>();
      for (int i = 0; i < 11; i++) {
        seconds.add(site.secondsFor(BenchedSite.TEACHER, "/teach/p1379/index.html"));
        site.await(i % students, site.submit(i % students, QUICK), "AC", 50, 50);
      }
      return "%d students with 20 attempts: the class page %.2f s at once after a start, then a median of %.2f s; the server's peak %d MB"
          .formatted(
              students,
              seconds.get(0),
              percentile(seconds.subList(1, 11), 50),
              site.peakMegabytes());
    }
  }

  /** The first three attempts are the real ones. */
  private static void copyAttempts(Path database) throws SQLException {
    try (Connection store = DriverManager.getConnection("jdbc:sqlite:" + database);
        Statement sql = store.createStatement()) {
      sql.executeUpdate(
          """
        WITH RECURSIVE hours(ago) AS (SELECT 1 UNION SELECT ago + 1 FROM hours WHERE ago < 20)
        INSERT INTO attempt (public_id, assignment, person, arrived, origin, edition, searches, verdict, score)
        SELECT lower(hex(randomblob(8))), 1, enrolment.person, arrived - 3600000 * ago, origin, edition, searches, verdict, attempt.score
        FROM hours, enrolment JOIN attempt ON attempt.id = 1 + enrolment.person % 3 ORDER BY ago DESC;
        INSERT INTO attempt_work SELECT copy.id, submission
        FROM attempt copy JOIN attempt_work ON attempt = 1 + person % 3 WHERE copy.id > 3;
        INSERT INTO attempt_result SELECT copy.id, result
        FROM attempt copy JOIN attempt_result ON attempt = 1 + person % 3 WHERE copy.id > 3;
        """);
    }
  }

  private interface Errand {
    String run(int student) throws Exception;
  }

  private static List<String> together(int students, Errand errand) throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(students);
    try {
      List<String> results = new ArrayList<>();
      for (Future<String> each :
          IntStream.range(0, students)
              .mapToObj(student -> pool.submit(() -> errand.run(student)))
              .toList()) {
        results.add(each.get());
      }
      return results;
    } finally {
      pool.shutdownNow();
    }
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e9;
  }

  private static double percentile(List<Double> values, int percent) {
    return values.stream().sorted().toList().get((values.size() * percent + 99) / 100 - 1);
  }
}
