import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** The untuned programs that {@code slips.txt} makes wrong. */
final class Slips {
  private static final Path UNTUNED = Workbench.HOME.resolve("bench/programs/untuned");

  private Slips() {}

  /** The text of each with its slip, by the path of the right one. */
  static Map<Path, String> made() throws IOException {
    Map<Path, String> wrong = new LinkedHashMap<>();
    for (String line : Files.readAllLines(UNTUNED.resolve("slips.txt"))) {
      if (!line.startsWith("#")) {
        String[] slip = line.split(" \\| ", -1);
        Path program = UNTUNED.resolve(slip[0]);
        wrong.put(program, Files.readString(program).replace(slip[1], slip[2]));
      }
    }
    return wrong;
  }
}
