package tilejudge.submission;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files that one student or group handed in at one time, not yet read.
 *
 * @param doubt why it cannot be told whose they are
 */
record Attempt(Owner owner, Input input, Time time, List<Part> parts, @Nullable String doubt) {
  /** Whose files they are, as far as their names say. */
  record Owner(String name, Submission.@Nullable Site site, @Nullable String id) {
    Owner {
      name = Normalizer.normalize(name, Normalizer.Form.NFC);
    }
  }

  /**
   * When they were handed in.
   *
   * @param text as the download gives it; may be empty
   * @param order higher for a student's later attempts; null if the download does not say
   */
  record Time(String text, @Nullable Long order, boolean late) {
    static final Time UNKNOWN = new Time("", null, false);
  }

  /**
   * A file or folder.
   *
   * @param path what the student called it; empty for a folder or zip that is the whole attempt
   */
  record Part(String path, FileNode node) {
    static Part whole(FileNode node) {
      return new Part(node.isFolder() || node.isZip() ? "" : node.name(), node);
    }
  }

  Attempt(Owner owner, Input input, Time time, List<Part> parts) {
    this(owner, input, time, parts, null);
  }

  /** A file, folder or zip that is named after its student. */
  static Attempt of(Input.Member member) {
    return new Attempt(
        new Owner(member.node().stem(), null, null),
        member.input(),
        Time.UNKNOWN,
        List.of(Part.whole(member.node())));
  }

  /** Puts together the files that have the same owner, input and time. */
  static List<Attempt> joined(Stream<Attempt> files) {
    return files
        .collect(groupingBy(file -> file.with(List.of()), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(same -> same.get(0).with(same.stream().flatMap(f -> f.parts.stream()).toList()))
        .toList();
  }

  private Attempt with(List<Part> otherParts) {
    return new Attempt(owner, input, time, otherParts, doubt);
  }

  boolean isBareFile() {
    return owner.site == null
        && parts.stream().allMatch(part -> !part.node.isFolder() && !part.node.isZip());
  }

  /** Where the teacher can find it. */
  String place() {
    return input.name() + (time.text.isEmpty() ? "" : " (" + time.text + ")");
  }
}
