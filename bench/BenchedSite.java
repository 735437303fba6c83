import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** A real {@code serve} on a free port of loopback, with p1379 open, and its students' requests. */
final class BenchedSite implements AutoCloseable {
  static final int TEACHER = -1;

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Map<Integer, String> cookies = new ConcurrentHashMap<>();
  private final Instant end = Instant.now().plus(PATIENCE);
  private final Process process;
  private final String teachersLink;
  private final List<String> tokens;

  BenchedSite(Path folder, int students) throws IOException {
    Path roster =
        Files.writeString(
            Files.createDirectories(folder).resolve("roster.csv"),
            IntStream.range(0, students)
                .mapToObj(i -> "Student " + i)
                .collect(joining("\n", "name\n", "\n")));
    process =
        new ProcessBuilder(
                Workbench.HOME.resolve("tilejudge").toString(),
                "serve",
                "--data",
                "data",
                "--port",
                "0",
                "--problem",
                "p1379",
                "--roster",
                roster.toString())
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    teachersLink =
        Objects.requireNonNull(process.inputReader().readLine(), "the site did not start")
            .replaceFirst(".* ", "");
    tokens =
        Files.readAllLines(folder.resolve("data/sign-in-links.csv")).stream()
            .skip(1)
            .map(row -> row.replaceFirst(".*,", ""))
            .toList();
  }

  /** Each is a little different, so that no cache could know it. Returns its id. */
  String submit(int student, Path program) throws IOException {
    String body =
        "--edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"Main.java\"\r\n\r\n%s// %d\n\r\n--edge--\r\n"
            .formatted(Files.readString(program), System.nanoTime());
    return json(send(
            script(student, "/api/assignments/p1379/submissions")
                .header("Content-Type", "multipart/form-data; boundary=edge")
                .POST(HttpRequest.BodyPublishers.ofString(body)),
            202))
        .get("id")
        .asText();
  }

  /** As a page does, it asks less often the longer it waits. */
  void await(int student, String id, String verdict, int firstPauseMillis, int longestPauseMillis)
      throws InterruptedException {
    JsonNode state;
    int pause = firstPauseMillis;
    do {
      Thread.sleep(pause);
      pause = Math.min(longestPauseMillis, pause + firstPauseMillis);
      state = json(send(script(student, "/api/submissions/" + id), 200));
    } while (!state.get("state").asText().equals("done"));
    if (!state.get("verdict").asText().equals(verdict)) {
      throw new IllegalStateException("expected " + verdict + ", but got " + state);
    }
  }

  String stageOf(int student, String id) {
    return json(send(browser(student, "/attempts/" + id + "/progress"), 200)).get("stage").asText();
  }

  double secondsFor(int person, String page) {
    HttpRequest.Builder request = browser(person, page);
    long start = System.nanoTime();
    send(request, 200);
    return (System.nanoTime() - start) / 1e9;
  }

  long peakMegabytes() throws IOException {
    String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
    return Long.parseLong(status.replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1")) / 1024;
  }

  private HttpRequest.Builder script(int student, String path) {
    return request(path).header("Authorization", "Bearer " + tokens.get(student));
  }

  private HttpRequest.Builder browser(int person, String path) {
    if (!cookies.containsKey(person)) {
      String link = person == TEACHER ? teachersLink : "/sign-in/" + tokens.get(person);
      cookies.put(
          person,
          send(request(link), 303)
              .headers()
              .firstValue("Set-Cookie")
              .orElseThrow()
              .replaceFirst(";.*", ""));
    }
    return request(path).header("Cookie", cookies.get(person));
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(teachersLink).resolve(path))
        .timeout(Duration.ofMinutes(1));
  }

  private HttpResponse<String> send(HttpRequest.Builder request, int status) {
    HttpResponse<String> response =
        http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
    if (response.statusCode() != status) {
      throw new IllegalStateException(response.statusCode() + ": " + response.body());
    } else if (Instant.now().isAfter(end)) {
      throw new IllegalStateException("the row has taken longer than " + PATIENCE);
    }
    return response;
  }

  private static JsonNode json(HttpResponse<String> response) {
    try {
      return JSON.readTree(response.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
