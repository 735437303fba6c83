import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** One run of {@code grade}. */
record Graded(Workbench.Timing timing, JsonNode results) {
  static Graded of(Workbench bench, Path students, Object problem, String... options)
      throws IOException, InterruptedException {
    Path out = bench.newPath();
    List<Object> arguments =
        new ArrayList<>(List.of("grade", students, "--problem", problem, "--out", out));
    arguments.addAll(List.of(options));
    Workbench.Timing timing = bench.tilejudge(arguments.toArray());
    return new Graded(timing, new ObjectMapper().readTree(out.resolve("results.json").toFile()));
  }

  /** On the workbench's own problem. Fails unless everyone is accepted. */
  static Graded accepted(Workbench bench, Path students, String... options)
      throws IOException, InterruptedException {
    return of(bench, students, bench.problem(), options).failingOnly(Set.of());
  }

  /** Fails unless exactly these students are not accepted. */
  Graded failingOnly(Set<String> students) {
    Set<String> failing = new TreeSet<>();
    for (JsonNode submission : results.get("submissions")) {
      if (!submission.get("verdict").asText().equals("AC")) {
        failing.add(submission.get("name").asText());
      }
    }
    if (!failing.equals(students)) {
      throw new IllegalStateException("only " + students + " should fail:\n" + timing.out());
    }
    return this;
  }

  double seconds() {
    return timing.seconds();
  }

  long count(String verdict) {
    long count = 0;
    for (JsonNode submission : results.get("submissions")) {
      count += submission.get("verdict").asText().equals(verdict) ? 1 : 0;
    }
    return count;
  }
}
