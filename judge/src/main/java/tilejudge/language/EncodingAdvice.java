package tilejudge.language;

import java.util.regex.Pattern;

/**
 * What to do about a source in another encoding. A build knows no student, and its result is cached
 * for all who hand in the same files, so the name is put in when the result is reported.
 */
public final class EncodingAdvice {
  /** The option for one student, up to the encoding's name. */
  public static final String OPTION = "--encoding STUDENT=";

  public static final String FOR_ANYONE =
      "Save the file as UTF-8, or add "
          + OPTION
          + "GBK to the command, with the file's own"
          + " encoding, such as GBK, windows-1252, Shift_JIS or UTF-16LE.";

  public static final String AS_UTF_8 = "add " + OPTION + "UTF-8 to the command";

  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_.@/-]+");

  /** What no shell changes between double quotes, and no option parser takes for its own. */
  private static final Pattern QUOTABLE =
      Pattern.compile("[^-@\"$`\\\\!%\\p{C}][^\"$`\\\\!%\\p{C}]*");

  private EncodingAdvice() {}

  /** The message for whoever has a form to upload with, and no command to add an option to. */
  public static String forUpload(String message) {
    return message
        .replace(FOR_ANYONE, "Paste the code, or upload the file again and choose its encoding.")
        .replace(AS_UTF_8, "upload the download again as UTF-8");
  }

  /** The message with an option that can be pasted, unless the name is unsafe in a command. */
  public static String forStudent(String message, String name) {
    if (!QUOTABLE.matcher(name).matches()) {
      return message;
    }
    String word = PLAIN.matcher(name).matches() ? name : '"' + name + '"';
    return message.replace(OPTION, "--encoding " + word + "=");
  }
}
