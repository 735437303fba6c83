package tilejudge.problem;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import tilejudge.files.TextFiles;
import tilejudge.files.UnusableInputException;
import tilejudge.limits.Size;

/** Pairs each {@code .in} file with its {@code .ans} or, failing that, its {@code .out}. */
public final class CaseReader {
  /** Cases are held in memory, so their size is bounded. */
  static final Size LARGEST_TOTAL = Size.megabytes(256);

  public static final Size LARGEST_FILE = Size.megabytes(64);

  private CaseReader() {}

  /** The cases in a {@linkplain FolderListing listing} of {@code folder}, in natural order. */
  public static List<TestCase> read(Path folder, Map<String, Path> files) {
    Map<String, Path> inputs = new TreeMap<>(NaturalOrder::compare);
    inputs.putAll(withExtension(files, ".in"));
    Map<String, Path> answers = withExtension(files, ".out");
    answers.putAll(withExtension(files, ".ans"));
    if (inputs.isEmpty()) {
      throw new UnusableInputException(
          folder + " holds no cases: a case is a pair of files such as 1.in and 1.ans (or 1.out)");
    }
    requirePartners(inputs, answers, " has no answer: add a .ans or .out file of the same name");
    requirePartners(
        answers, inputs, " has no input: add a .in file of the same name, or remove it");
    if (new Size(sizeOf(inputs) + sizeOf(answers)).exceeds(LARGEST_TOTAL)) {
      throw new UnusableInputException(
          "the cases in " + folder + " are larger than the limit of " + LARGEST_TOTAL + " in all");
    }
    List<TestCase> cases = new ArrayList<>();
    inputs.forEach(
        (name, file) -> {
          String input = text(file);
          // An editor may drop the last line break, and a program that reads bytes may need it.
          String ended = input.isEmpty() || input.endsWith("\n") ? input : input + "\n";
          Path answerFile = requireNonNull(answers.get(name));
          String answer = text(answerFile);
          refuseReplacementCharacter(answer, answerFile.toString());
          cases.add(new TestCase(name, name.startsWith(Group.SAMPLE + "/"), ended, answer));
        });
    return cases;
  }

  private static Map<String, Path> withExtension(Map<String, Path> files, String extension) {
    Map<String, Path> byStem = new HashMap<>();
    files.forEach(
        (name, file) -> {
          if (name.toLowerCase(Locale.ROOT).endsWith(extension)) {
            Path other = byStem.put(name.substring(0, name.length() - extension.length()), file);
            if (other != null) {
              throw new UnusableInputException(
                  file + " and " + other + " are the same case; remove one");
            }
          }
        });
    return byStem;
  }

  private static void requirePartners(
      Map<String, Path> files, Map<String, Path> partners, String complaint) {
    files.forEach(
        (name, file) -> {
          if (!partners.containsKey(name)) {
            throw new UnusableInputException(file + complaint);
          }
        });
  }

  private static long sizeOf(Map<String, Path> files) {
    long total = 0;
    for (Path file : files.values()) {
      try {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
          throw new UnusableInputException(file + " is not an ordinary file");
        }
        total += attributes.size();
      } catch (IOException e) {
        throw UnusableInputException.cannot("read", file, e);
      }
    }
    return total;
  }

  private static String text(Path file) {
    return TextFiles.withPlainLineEnds(TextFiles.read(file, LARGEST_FILE));
  }

  /**
   * A program's output is read with U+FFFD for whatever is not UTF-8, so any such output would
   * match that character in a text that it is compared with.
   *
   * @param place names the text's file
   */
  static void refuseReplacementCharacter(String text, String place) {
    int position = text.indexOf('\ufffd');
    if (position >= 0) {
      throw new UnusableInputException(
          place
              + ", line "
              + TextFiles.lineAt(text, position)
              + " holds U+FFFD, which stands for a character that was lost in a change of encoding;"
              + " put the right character back and save the file as UTF-8");
    }
  }
}
