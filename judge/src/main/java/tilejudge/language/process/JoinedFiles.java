package tilejudge.language.process;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Crash;
import tilejudge.language.Run;
import tilejudge.language.Session;
import tilejudge.language.SourceFile;
import tilejudge.language.Start;
import tilejudge.language.ZeroedRun;
import tilejudge.problem.ProvidedFiles;

/** A student's files beside the provided ones, whose lines no message may quote. */
final class JoinedFiles {
  /** Any Python module may have a main guard, so a driver is known by its name. */
  private static final Pattern DRIVER =
      Pattern.compile("(?is)(__main__|main|driver|grader)\\..*|.*(?<!\\.py|\\.py3)");

  /** Spaces, and the line number that gcc puts before a quotation. */
  private static final Pattern LAYOUT = Pattern.compile("^\\s*+\\d*+ \\||\\s+");

  private final List<SourceFile> all = new ArrayList<>();
  private final Set<String> providedPaths = new HashSet<>();
  private final Set<String> providedNames = new HashSet<>();
  private final Set<String> secretLines = new HashSet<>();

  JoinedFiles(List<SourceFile> own, ProvidedFiles provided) {
    // An import is looked for beside the script, so they join the student's outermost folder.
    String folder =
        own.stream()
            .filter(file -> !Start.isSpare(file.path(), own))
            .map(file -> SourceFolder.folderOf(file.path()))
            .min(Comparator.comparingInt(String::length))
            .orElse("");
    List<SourceFile> joining = new ArrayList<>();
    provided
        .sources()
        .forEach(
            (name, text) -> {
              boolean open = name.startsWith(ProvidedFiles.PUBLIC);
              String path = folder + name.substring(open ? ProvidedFiles.PUBLIC.length() : 0);
              joining.add(new SourceFile(path, text));
              providedPaths.add(path);
              providedNames.add(SourceFolder.fileName(path));
              if (!open) {
                text.lines().map(JoinedFiles::bare).forEach(secretLines::add);
              }
            });
    own.stream()
        .filter(file -> !providedNames.contains(SourceFolder.fileName(file.path())))
        .forEach(all::add);
    if (!secretLines.isEmpty()) {
      all.forEach(file -> file.text().lines().map(JoinedFiles::bare).forEach(secretLines::remove));
      secretLines.remove("");
    }
    all.addAll(joining);
  }

  private static String bare(String line) {
    return LAYOUT.matcher(line).replaceAll("");
  }

  List<SourceFile> all() {
    return all;
  }

  boolean isProvided(String path) {
    return providedPaths.contains(path);
  }

  /** The driver if one is provided, and otherwise the student's own. */
  List<Start> eligible(List<Start> starts) {
    List<Start> drivers =
        starts.stream()
            .filter(start -> isProvided(start.path()))
            .filter(start -> DRIVER.matcher(SourceFolder.fileName(start.path())).matches())
            .toList();
    List<Start> own = starts.stream().filter(start -> !isProvided(start.path())).toList();
    return !drivers.isEmpty() ? drivers : own.isEmpty() ? starts : own;
  }

  String withoutSecrets(String message) {
    return secretLines.isEmpty() || message.isEmpty()
        ? message
        : message
            .lines()
            .filter(line -> !secretLines.contains(bare(line)))
            .collect(Collectors.joining("\n"));
  }

  private @Nullable Crash withoutSecrets(@Nullable Crash crash) {
    return crash == null || !providedNames.contains(crash.file())
        ? crash
        : new Crash(crash.exception(), crash.message(), "", 0, crash.meaning());
  }

  private Run withoutSecrets(Run run) {
    return new Run(
        run.ending(),
        run.output(),
        withoutSecrets(run.stderr()),
        withoutSecrets(run.detail()),
        run.cpu(),
        run.peakMemory(),
        run.fresh(),
        withoutSecrets(run.crash()));
  }

  private ZeroedRun withoutSecrets(ZeroedRun zeroed) {
    return new ZeroedRun(
        withoutSecrets(zeroed.run()),
        zeroed.suspects().stream()
            .filter(each -> !providedNames.contains(each.declared().file()))
            .toList());
  }

  Session withoutSecrets(Session session) {
    return providedPaths.isEmpty() ? session : new Discreet(session);
  }

  private final class Discreet implements Session {
    private final Session session;

    Discreet(Session session) {
      this.session = session;
    }

    @Override
    public Run run(String input) {
      return withoutSecrets(session.run(input));
    }

    @Override
    public Run probe(String input, Duration budget) {
      return withoutSecrets(session.probe(input, budget));
    }

    @Override
    public Run runFresh(String input) {
      return withoutSecrets(session.runFresh(input));
    }

    @Override
    public Optional<String> heaviestDoubtfulInput() {
      return session.heaviestDoubtfulInput();
    }

    @Override
    public Optional<Crash> investigate(String input) {
      return session.investigate(input).map(JoinedFiles.this::withoutSecrets);
    }

    @Override
    public Optional<ZeroedRun> probeZeroed(String input, Duration budget) {
      return session.probeZeroed(input, budget).map(JoinedFiles.this::withoutSecrets);
    }

    @Override
    public void close() {
      session.close();
    }
  }
}
