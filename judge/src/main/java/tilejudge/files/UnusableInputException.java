package tilejudge.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;

/**
 * Something that the user gave cannot be used. The message names the file and the cause; the
 * command prints it and exits with 2.
 */
public final class UnusableInputException extends RuntimeException {
  public UnusableInputException(String message) {
    super(message);
  }

  public UnusableInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Reads as "cannot {@code verb} {@code file}: cause". */
  public static UnusableInputException cannot(String verb, Path file, IOException cause) {
    return new UnusableInputException("cannot " + verb + " " + file + ": " + reason(cause), cause);
  }

  /** The JDK's messages for the commonest failures are just the path again. */
  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      return "permission denied";
    } else if (cause instanceof FileAlreadyExistsException
        || cause instanceof NotDirectoryException) {
      return "a file is in the way: " + cause.getMessage();
    } else if (cause instanceof FileSystemException failure && failure.getReason() != null) {
      return failure.getReason();
    }
    return String.valueOf(cause.getMessage());
  }
}
