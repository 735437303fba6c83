import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;

/** Runs the benchmark's rows. Each prints what it measured; a wrong verdict stops the run. */
final class Bench {
  private Bench() {}

  private static Map<String, Callable<String>> rows(Workbench bench, long seed, Programs programs) {
    LoopRows loop = new LoopRows(bench, seed, programs);
    GradeRows grade = new GradeRows(bench, seed, programs);
    CommandRows command = new CommandRows(bench, seed);
    LanguageRows language = new LanguageRows(bench);
    SiteRows site = new SiteRows(bench);
    Map<String, Callable<String>> rows = new LinkedHashMap<>();
    rows.put("class", loop::wholeClass);
    rows.put("fixes", loop::fixes);
    rows.put("fix", new FixRows(bench, seed)::fix);
    rows.put("quick", loop::quickClass);
    rows.put("first-year", loop::firstYear);
    rows.put("long-input", loop::longInputs);
    rows.put("check", loop::check);
    rows.put("cpp", language::cpp);
    rows.put("python", language::python);
    rows.put("verdict", site::verdict);
    rows.put("rush", site::rush);
    rows.put("sustained", site::sustained);
    rows.put("large", site::large);
    rows.put("floor", loop::floor);
    rows.put("regrade", grade::regrade);
    rows.put("diagnosis", grade::diagnosis);
    rows.put("endless", grade::endless);
    rows.put("scale", grade::scale);
    rows.put("hunt", command::hunt);
    rows.put("maze", command::maze);
    rows.put("generate", command::generate);
    rows.put("solve", command::solve);
    rows.put("fifteen", command::fifteen);
    rows.put("start", command::start);
    return rows;
  }

  public static void main(String[] arguments) throws Exception {
    List<String> wanted = new ArrayList<>(List.of(arguments));
    String set = wanted.remove("--tuning") ? "tuning" : "untuned";
    boolean seeded = wanted.size() >= 2 && wanted.get(0).equals("--seed");
    long seed = seeded ? Long.parseLong(wanted.get(1)) : new Random().nextInt(1_000_000);
    wanted = wanted.subList(seeded ? 2 : 0, wanted.size());
    try (Workbench workbench = new Workbench(seed)) {
      Map<String, Callable<String>> rows = rows(workbench, seed, new Programs(set));
      if (!rows.keySet().containsAll(wanted)) {
        throw new IllegalArgumentException("the rows are " + rows.keySet());
      }
      int cores = Runtime.getRuntime().availableProcessors();
      System.out.printf(
          "JDK %s, %d %s cores, seed %d, %s programs%n",
          Runtime.version(), cores, System.getProperty("os.arch"), seed, set);
      for (String row : wanted.isEmpty() ? rows.keySet() : wanted) {
        System.out.printf("%-10s %s%n", row, rows.get(row).call());
      }
    }
  }
}
