package tilejudge.author.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;
import static tilejudge.problem.ProblemFiles.SETTINGS;
import static tilejudge.problem.ProblemFiles.STATEMENT;

import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tilejudge.author.UsualAnswer;
import tilejudge.files.AtomicFiles;
import tilejudge.files.UnusableInputException;
import tilejudge.grade.GradingService;
import tilejudge.kind.Assignment;
import tilejudge.kind.CaseGenerator;
import tilejudge.kind.CaseGenerator.Count;
import tilejudge.kind.InputSpace;
import tilejudge.kind.ProblemKind;
import tilejudge.kind.Solved;
import tilejudge.language.Toolchains;
import tilejudge.problem.Checker;
import tilejudge.problem.Group;
import tilejudge.problem.Jar;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemFiles;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.Problems;
import tilejudge.problem.TestCase;
import tilejudge.terminal.Words;

/**
 * One run of {@code generate}: writes a problem's folder so that the cases, the answers and the
 * statement agree with the settings, and keeps all that is a teacher's work.
 */
public final class Generation {
  public static final int DEFAULT_COUNT = 50;

  /** Short enough to copy, and too many to try. */
  private static final long SEEDS = 100_000_000_000_000L;

  /**
   * What was written.
   *
   * @param notes a sentence for each thing of the teacher's that was kept, changed or needs a look
   */
  public record Result(
      List<TestCase> cases, long seed, CaseGenerator.FaultCheck faults, List<String> notes) {}

  private final Toolchains toolchains = Toolchains.whenNeeded();
  private final ProblemSettings settings;
  private final ProblemKind kind;
  private final InputSpace inputs;
  private final Checker checker;
  private final CaseGenerator generator;
  private final OutputFolder output;
  private final ExistingFiles source;
  private final ExistingFiles target;
  private final boolean inPlace;

  /** Whether the run leaves {@code problem.yaml} alone. */
  private final boolean keepsSettings;

  private final List<String> notes = new ArrayList<>();

  /** Changes nothing yet. The problem's folder need hold only a {@code problem.yaml}. */
  public Generation(Path problem, Path out) {
    settings = Problems.settings(problem);
    kind = ProblemKind.of(settings, toolchains);
    inputs =
        kind.inputs()
            .orElseThrow(
                () ->
                    new UnusableInputException(
                        "generate needs a problem.yaml with a solution or a puzzle section, and "
                            + problem
                            + " has none"));
    checker = Assignment.checkerOf(settings, kind, toolchains);
    generator = inputs.generator();
    output = new OutputFolder(out);
    target = new ExistingFiles(out, output);
    if (target.isShipped()) {
      throw new UnusableInputException(out + " is a shipped problem; give another --out");
    }
    inPlace = output.isAt(problem);
    source = inPlace ? target : new ExistingFiles(problem, new OutputFolder(problem));
    keepsSettings = inPlace && target.isTeachers(SETTINGS);
  }

  public static long randomSeed() {
    return new SecureRandom().nextLong(SEEDS);
  }

  /**
   * Writes the folder, or refuses before changing anything. Call it once.
   *
   * @param askedCount how many cases, samples included; null for as many as the last time
   * @param askedSeed null for that of the output folder, or if it has none a random one
   */
  public Result run(@Nullable Integer askedCount, @Nullable Long askedSeed) {
    try (toolchains) {
      return writeFolder(askedCount, askedSeed);
    }
  }

  private Result writeFolder(@Nullable Integer askedCount, @Nullable Long askedSeed) {
    KeptCases kept = new KeptCases(source, target, inputs, checker);
    if (kept.samples().isEmpty()) {
      String input =
          generator
              .sampleInput()
              .orElseThrow(
                  () ->
                      new UnusableInputException(
                          "problem.yaml has no input or generator to draw from, so write a sample's input as "
                              + source.path(Group.SAMPLE + "/1.in")));
      kept.write(new TestCase(Group.SAMPLE + "/1", true, input, inputs.answer(input)), false);
    }
    notes.addAll(kept.notes());
    long seed = askedSeed != null ? askedSeed : keptSeed().orElseGet(Generation::randomSeed);
    Integer count = askedCount != null ? askedCount : keptCount(kept.samples().size());
    Count wanted = new Count(count != null ? count : DEFAULT_COUNT, askedCount != null);
    List<TestCase> drawn =
        beside(
            kept.all(),
            catchingSlips(
                kept.all(), generator.secretCases(kept.samples(), wanted, seed), wanted.exact()));
    List<TestCase> cases = concat(kept.all(), drawn);
    requireSameGroups(cases);
    UsualAnswer.among(cases, settings)
        .ifPresent(usual -> notes.add("Warning: " + usual.words() + "."));

    ProblemSettings seeded = settings.withSeed(seed);
    Map<String, String> files =
        new LinkedHashMap<>(ProblemFiles.of(seeded, concat(kept.written, drawn)));
    Set<String> untouched = new TreeSet<>(kept.inPlace);
    Set<String> copied = new TreeSet<>(kept.copied);
    Optional<String> teachersStatement = teachersStatement(kept.wereOutdated());
    files.put(
        STATEMENT,
        teachersStatement
            .map(generator::withFormat)
            .orElseGet(() -> statement(kept.samples().get(0))));
    if (teachersStatement.isPresent()) {
      (inPlace ? untouched : copied).add(STATEMENT);
    }
    Set<String> programs = ProblemFiles.programsOf(settings).keySet();
    (inPlace ? untouched : copied).addAll(programs);
    if (keepsSettings) {
      untouched.add(SETTINGS);
    }
    noteSeed(seed, askedSeed == null, drawn);
    Map<String, String> left = PreviousRun.settingsOf(keepsSettings ? settings : seeded);
    write(files, untouched, new PreviousRun(seed, count, left, copied));
    kept.newAnswers.forEach(this::rewrite);
    teachersStatement
        .filter(text -> inPlace && !text.equals(generator.withFormat(text)))
        .ifPresent(
            text -> {
              rewrite(STATEMENT, generator.withFormat(text));
              notes.add("Wrote the input's format into " + STATEMENT + ".");
            });
    return new Result(cases, seed, generator.check(cases), List.copyOf(notes));
  }

  private List<TestCase> catchingSlips(List<TestCase> kept, List<TestCase> drawn, boolean exact) {
    if (!(kind instanceof Solved)) {
      return drawn;
    }
    // It starts no thread here, and its toolchains are closed with this run's.
    GradingService judge = new GradingService(GradingService.Settings.defaults(), toolchains);
    Problem problem = new Problem(settings.title(), source.path(""), settings, List.of());
    return new SlipCases(judge, new Assignment(problem, kind, checker))
        .improve(kept, drawn, exact, notes::add);
  }

  private static List<TestCase> concat(List<TestCase> first, List<TestCase> second) {
    List<TestCase> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  /** A seed typed into {@code problem.yaml} since the last run wins over that run's. */
  private Optional<Long> keptSeed() {
    Optional<Long> typed = Optional.ofNullable(keepsSettings ? settings.seed() : null);
    if (target.previous().isEmpty()) {
      // A copy of a shipped problem comes with that problem's seed and its public cases.
      return typed.filter(
          seed -> seed != ExistingFiles.PUBLIC_SEED || target.drawnCases().isEmpty());
    }
    PreviousRun previous = target.previous().get();
    return typed
        .filter(seed -> previous.changedIn(settings).contains(PreviousRun.SEED))
        .or(() -> Optional.of(previous.seed()));
  }

  private @Nullable Integer keptCount(int samples) {
    PreviousRun previous = target.previous().orElse(null);
    if (previous != null && previous.settings().isEmpty() && !target.drawnCases().isEmpty()) {
      return samples + target.drawnCases().size();
    }
    return previous == null ? null : previous.count();
  }

  private void noteSeed(long seed, boolean unasked, List<TestCase> drawn) {
    if (keepsSettings && settings.seed() != null && settings.seed() != seed) {
      notes.add(
          "Your %s is left as it is, and says seed %d. The cases have seed %d, as %s records."
              .formatted(SETTINGS, settings.seed(), seed, OutputFolder.RECORD));
    }
    if (unasked && seed == ExistingFiles.PUBLIC_SEED) {
      notes.add(
          "The shipped cases, which are public, have this seed too; --new-seed draws others.");
    }
    if (unasked && target.previous().filter(run -> run.seed() == seed).isPresent()) {
      Set<String> now = drawn.stream().map(TestCase::input).collect(toSet());
      long gone =
          target.drawnCases().stream()
              .filter(old -> target.text(old.inputFile()).filter(now::contains).isEmpty())
              .count();
      notes.add(
          "Kept the folder's seed; --new-seed draws other cases."
              + (gone == 0
                  ? ""
                  : " Even so, "
                      + Words.count(gone, "secret case")
                      + " changed with the settings, the count or this version of tilejudge."));
    }
  }

  /** The drawn cases under names that are free, less those that a kept case repeats. */
  private static List<TestCase> beside(List<TestCase> kept, List<TestCase> drawn) {
    Set<String> keptInputs = kept.stream().map(TestCase::input).collect(toSet());
    Set<String> keptNames = kept.stream().map(TestCase::name).collect(toSet());
    Set<String> names =
        concat(kept, drawn).stream().map(TestCase::name).collect(toCollection(HashSet::new));
    List<TestCase> fresh = drawn.stream().filter(c -> !keptInputs.contains(c.input())).toList();
    Set<String> filledGroups = groupsOf(concat(kept, fresh));
    List<TestCase> cases = new ArrayList<>();
    for (TestCase each : drawn) {
      // A group that has points must have a case, even a repeated one.
      if (!keptInputs.contains(each.input()) || filledGroups.add(Group.nameFor(each.name()))) {
        String name = each.name();
        for (int copy = 2; keptNames.contains(each.name()) && !names.add(name); copy++) {
          name = each.name() + "-" + copy;
        }
        cases.add(new TestCase(name, false, each.input(), each.answer()));
      }
    }
    return cases;
  }

  private static Set<String> groupsOf(List<TestCase> cases) {
    return cases.stream()
        .filter(each -> !each.sample())
        .map(each -> Group.nameFor(each.name()))
        .collect(toCollection(LinkedHashSet::new));
  }

  /** Points are the teacher's to give, so groups that do not fit are refused, not replaced. */
  private void requireSameGroups(List<TestCase> cases) {
    Set<String> listed = new TreeSet<>(settings.points().keySet());
    listed.remove(Group.SAMPLE);
    if (!settings.points().isEmpty() && !listed.equals(groupsOf(cases))) {
      throw new UnusableInputException(
          "the cases of this problem come in the groups %s, but %s lists %s; give points to exactly those, or remove \"groups\""
              .formatted(groupsOf(cases), source.path(SETTINGS), listed));
    }
  }

  /** Notes if it may describe settings that have changed. */
  private Optional<String> teachersStatement(boolean casesWereOutdated) {
    // A record need not say what was copied, so the text must also look like the generator's.
    Optional<String> text =
        source
            .text(STATEMENT)
            .filter(its -> source.isTeachers(STATEMENT) || !generator.isPlainStatement(its))
            .filter(its -> source.shippedWith(STATEMENT).isEmpty());
    Set<String> changed = new TreeSet<>();
    source.previous().ifPresent(run -> changed.addAll(run.changedIn(settings)));
    changed.remove(PreviousRun.SEED);
    if (text.isPresent() && (casesWereOutdated || !changed.isEmpty())) {
      notes.add(
          "Your %s is kept as you wrote it, but %s changed; check that it and its example still hold."
              .formatted(
                  STATEMENT,
                  changed.isEmpty()
                      ? "some cases have"
                      : String.join(", ", changed) + " in " + SETTINGS));
    }
    return text;
  }

  /** A shipped statement for as long as it is true, and otherwise a plain one. */
  private String statement(TestCase sample) {
    Optional<String> old = source.text(STATEMENT);
    String text =
        source
            .shippedWith(STATEMENT)
            .map(Problems::settings)
            .filter(its -> Objects.equals(its.kind(), settings.kind()))
            .filter(its -> its.title().equals(settings.title()))
            .flatMap(its -> old)
            .orElseGet(() -> generator.plainStatement(settings.title(), sample));
    if (old.isPresent() && !old.get().equals(text)) {
      notes.add("Rewrote " + STATEMENT + " to agree with " + SETTINGS + " and the sample.");
    }
    return text;
  }

  private void write(Map<String, String> files, Set<String> untouched, PreviousRun run) {
    files.keySet().removeAll(untouched);
    Set<String> replaceable = new TreeSet<>(files.keySet());
    target.cases().forEach(old -> replaceable.addAll(List.of(old.inputFile(), old.answerFile())));
    replaceable.removeIf(
        name ->
            untouched.contains(name)
                || (target.isTeachers(name)
                    && !target.text(name).equals(Optional.ofNullable(files.get(name)))));
    output.disown(untouched);
    output.adopt(replaceable);
    Map<String, byte[]> contents = new LinkedHashMap<>();
    files.forEach((name, text) -> contents.put(name, text.getBytes(UTF_8)));
    Map<String, Jar> jars = ProblemFiles.jarsOf(settings);
    if (inPlace) {
      output.disown(jars.keySet());
    } else {
      jars.forEach((name, jar) -> contents.put(name, jar.bytes()));
    }
    output.write(contents, run.comments());
  }

  private void rewrite(String name, String text) {
    try {
      AtomicFiles.write(target.path(name), text.getBytes(UTF_8));
    } catch (IOException e) {
      throw UnusableInputException.cannot("write", target.path(name), e);
    }
  }
}
