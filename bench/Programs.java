import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One set of the benchmark's Java programs: {@code tuning} or {@code untuned}. */
record Programs(String set) {
  List<Path> all() throws IOException {
    return Workbench.programs(folder("bfs"), folder("fast"));
  }

  List<Path> fast() throws IOException {
    return Workbench.programs(folder("fast"));
  }

  private String folder(String name) {
    return "bench/programs/" + set + "/" + name;
  }
}
