package tilejudge.kind.described;

import com.google.common.base.Suppliers;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import tilejudge.files.UnusableInputException;
import tilejudge.kind.InputSpace;
import tilejudge.language.Languages;
import tilejudge.language.RememberedResults;
import tilejudge.language.Run;
import tilejudge.language.SourceFile;
import tilejudge.language.Tool;
import tilejudge.language.Toolchains;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.limits.Slowdown;
import tilejudge.problem.ProgramFiles;

/** Inputs from the teacher's program, which is run as {@code generator SEED SIZE}. */
final class GeneratedInputs implements InputSource {
  private static final Limits LIMITS =
      new Limits(
          Slowdown.of(Duration.ofSeconds(30)),
          Size.megabytes(1024),
          Limits.DEFAULT.stack(),
          Size.megabytes(64));
  private static final int AT_EACH_END = 4;

  private final String path;
  private final Supplier<Tool> tool;
  private final RememberedResults<String> drawn = new RememberedResults<>(String::length);

  GeneratedInputs(ProgramFiles files, Toolchains toolchains) {
    List<SourceFile> sources = SourceFile.of(files.sources());
    path = files.path();
    tool =
        Suppliers.memoize(
            () -> toolchains.of(Languages.of(sources)).buildTool(sources, "the generator " + path));
  }

  @Override
  public Optional<String> draw(int size, Random random) {
    // Any language can read a seed that fits in 31 bits.
    List<String> words =
        List.of(Integer.toString(random.nextInt(Integer.MAX_VALUE)), Integer.toString(size));
    return Optional.of(drawn.of(words, () -> generate(words)));
  }

  private String generate(List<String> words) {
    Run run = tool.get().run("", LIMITS, new Tool.Arguments(words, List.of(), List.of())).run();
    if (run.ending() != Run.Ending.FINISHED || run.output().isBlank()) {
      throw new UnusableInputException(
          "the generator "
              + path
              + " fails on the arguments "
              + String.join(" ", words)
              + ": "
              + (run.detail().isEmpty() ? "it prints nothing" : run.detail()));
    }
    return canonical(run.output().replace("\r\n", "\n"));
  }

  @Override
  public List<Wanted> boundaries() {
    List<Wanted> ends =
        List.of(
            new Wanted(EDGES, "least", false, random -> draw(1, random)),
            new Wanted(LARGE, "greatest", false, random -> draw(InputSpace.LARGEST_SIZE, random)));
    return Collections.nCopies(AT_EACH_END, ends).stream().flatMap(List::stream).toList();
  }
}
