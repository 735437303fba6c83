package tilejudge.language;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The languages in this build. */
public final class Languages {
  private static final List<Language> ALL =
      ServiceLoader.load(Language.class).stream().map(ServiceLoader.Provider::get).toList();

  private static final int MOST_FILES_SEEN = 500;

  private Languages() {}

  /** The usual one first. */
  public static List<Language> all() {
    return ALL;
  }

  public static boolean isSource(String fileName) {
    return ALL.stream().anyMatch(each -> each.sourceRules().isSource(fileName));
  }

  /**
   * Whether this is the language that needs nothing installed, and that a stray file never ousts.
   */
  public static boolean isUsual(Language language) {
    return language.name().equals(ALL.get(0).name());
  }

  /** The language whose files look most like the program, or else the usual one. */
  public static Language of(List<SourceFile> sources) {
    return LanguageChoice.of(sources).language();
  }

  /** A quick guess from the names of the files at a path: the usual one, unless it has none. */
  static Language likelyAt(String path) {
    Language likely = ALL.get(0);
    try (Stream<Path> files = path.isEmpty() ? Stream.of() : Files.walk(Path.of(path))) {
      for (Iterator<Path> each = files.limit(MOST_FILES_SEEN).iterator(); each.hasNext(); ) {
        String name = each.next().toString();
        if (ALL.get(0).sourceRules().isSource(name) || name.endsWith(".zip")) {
          return ALL.get(0);
        }
        for (Language language : ALL) {
          likely = language.sourceRules().isSource(name) ? language : likely;
        }
      }
    } catch (IOException | UncheckedIOException | InvalidPathException reportedLater) {
      return ALL.get(0);
    }
    return likely;
  }

  /** Whether these seem to hold a program that reads its input and is no side work. */
  public static boolean holdSolution(List<SourceFile> sources) {
    return LanguageChoice.holdSolution(sources);
  }

  /**
   * The files without the strays in other languages; all of them if it is unclear which those are.
   */
  public static List<SourceFile> withoutStrays(List<SourceFile> sources) {
    LanguageChoice choice = LanguageChoice.of(sources);
    return choice.refusal() == null ? choice.sources() : sources;
  }
}
