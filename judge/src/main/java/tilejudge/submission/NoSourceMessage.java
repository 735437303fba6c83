package tilejudge.submission;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import tilejudge.terminal.Words;

/** Words for a submission that has no source in any language. */
final class NoSourceMessage {
  private static final int NAMES_SHOWN = 4;
  private static final Pattern OTHER_ARCHIVE =
      Pattern.compile("(?i)\\.(rar|7z|tar|gz|tgz|bz2|xz)$");

  private NoSourceMessage() {}

  static String of(List<String> files) {
    if (files.isEmpty()) {
      return "No files were handed in.";
    }
    String names = Words.list(files, NAMES_SHOWN);
    String advice =
        files.stream()
            .flatMap(file -> adviceFor(file).stream())
            .findFirst()
            .orElse("The " + AllLanguages.extensions() + " files are needed.");
    return "No " + AllLanguages.titles() + " source to grade, only " + names + ". " + advice;
  }

  private static Optional<String> adviceFor(String file) {
    return OTHER_ARCHIVE.matcher(file).find()
        ? Optional.of("Only zips are opened; unpack this archive and grade its files.")
        : AllLanguages.RULES.stream().flatMap(rules -> rules.adviceFor(file).stream()).findFirst();
  }
}
