package tilejudge.language.java.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileNotFoundException;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.NoSuchFileException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What rewritten code calls in place of the JDK. Students' source cannot name this class. The state
 * is static because bytecode has no other way to reach it.
 */
@SuppressWarnings("DoNotCallSuggester") // Two hooks exist to throw.
public final class Hooks {
  /** Set by a warm program's exception handlers when one of them sees an {@link Error}. */
  public static boolean sawError;

  /** The case that is running, in a warm JVM. */
  static @Nullable WarmCase warmCase;

  private static @Nullable Properties properties;
  private static @Nullable BufferedReader lines;

  private Hooks() {}

  /** Forgets what the last run of a program left here. */
  static void beginCase() {
    properties = null;
    lines = null;
  }

  static void beginWarmCase(WarmCase next) {
    warmCase = next;
    sawError = false;
  }

  public static void exit(int status) throws Throwable {
    if (warmCase != null) {
      throw warmCase.exit(status);
    }
    System.exit(status);
  }

  /** Comes before anything that would outlast the case. */
  public static void needFreshJvm() {
    if (warmCase != null) {
      WarmCase.giveUp();
    }
  }

  public static void fileNotFound(Object file) throws FileNotFoundException {
    throw new FileNotFoundException(file + " (No such file or directory)");
  }

  public static void noSuchFile(Object path) throws NoSuchFileException {
    throw new NoSuchFileException(path.toString());
  }

  /** Without the OS sandbox, this is all that stands between recursion and the machine's memory. */
  public static long stackSize(long wanted) {
    long capped = Math.min(wanted, Math.max(Runtime.getRuntime().maxMemory(), 256L << 20));
    return warmCase == null ? capped : WarmCase.shareOfStack(capped);
  }

  /** Only in a warm JVM, in place of a {@code start} after which the program would only wait. */
  public static void startAndAwait(Thread thread) throws Throwable {
    Objects.requireNonNull(warmCase).startAndAwait(thread);
  }

  /** {@code IO.readln}, whose own reader would hold on to the first case's input. */
  public static @Nullable String readln() {
    try {
      return lines().readLine();
    } catch (IOException e) {
      throw new IOError(e);
    }
  }

  public static @Nullable String readln(@Nullable String prompt) {
    System.out.print(prompt);
    System.out.flush();
    return readln();
  }

  private static synchronized BufferedReader lines() {
    if (lines == null) {
      lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    }
    return lines;
  }

  public static synchronized Properties getProperties() {
    if (properties == null) {
      properties = new ProgramProperties();
    }
    return properties;
  }

  public static @Nullable String getProperty(String key) {
    return getProperties().getProperty(checked(key));
  }

  public static @Nullable String getProperty(String key, @Nullable String otherwise) {
    return getProperties().getProperty(checked(key), otherwise);
  }

  public static @Nullable String setProperty(String key, String value) {
    return (String) getProperties().setProperty(checked(key), value);
  }

  public static @Nullable String clearProperty(String key) {
    return (String) getProperties().remove(checked(key));
  }

  public static boolean getBoolean(@Nullable String key) {
    return key != null && Boolean.parseBoolean(getProperties().getProperty(key));
  }

  public static @Nullable Integer getInteger(@Nullable String key) {
    return getInteger(key, null);
  }

  public static @Nullable Integer getInteger(@Nullable String key, int otherwise) {
    return getInteger(key, Integer.valueOf(otherwise));
  }

  public static @Nullable Integer getInteger(@Nullable String key, @Nullable Integer otherwise) {
    Long value = getLong(key);
    return value != null && value == value.intValue()
        ? Integer.valueOf(value.intValue())
        : otherwise;
  }

  public static @Nullable Long getLong(@Nullable String key) {
    return getLong(key, null);
  }

  public static @Nullable Long getLong(@Nullable String key, long otherwise) {
    return getLong(key, Long.valueOf(otherwise));
  }

  public static @Nullable Long getLong(@Nullable String key, @Nullable Long otherwise) {
    String text = key == null ? null : getProperties().getProperty(key);
    try {
      return text == null ? otherwise : Long.decode(text);
    } catch (NumberFormatException notANumber) {
      return otherwise;
    }
  }

  private static String checked(String key) {
    if (key.isEmpty()) {
      throw new IllegalArgumentException("key can't be empty");
    }
    return key;
  }

  /** Gives an identity hash code to an object that has just been made. */
  public static void hashNew(@Nullable Object made) {
    IdentityHashes.giveNext(made);
  }

  /** The same for each level of a new array of arrays. */
  public static void hashNewArrays(@Nullable Object made) {
    IdentityHashes.giveNext(made);
    if (made instanceof Object[] rows && rows.length > 0 && rows[0] != null) {
      for (Object row : rows) {
        hashNewArrays(row);
      }
    }
  }

  /** The same for a lambda that captures nothing, of which the JVM makes one for each site. */
  public static void hashLambda(Object lambda, int site) {
    IdentityHashes.giveFixed(lambda, site);
  }

  /** The same for an enum's constant, or each in an array. */
  public static void hashConstants(@Nullable Object constants) {
    if (constants instanceof Enum<?> constant) {
      IdentityHashes.giveFixed(
          constant,
          constant.name().hashCode() * 31 + constant.getDeclaringClass().getName().hashCode());
    } else if (constants instanceof Enum<?>[] all) {
      for (Object each : all) {
        hashConstants(each);
      }
    }
  }

  public static Set<?> inFixedOrder(Set<?> shuffled) {
    return FixedOrder.of(shuffled);
  }

  public static Map<?, ?> inFixedOrder(Map<?, ?> shuffled) {
    return FixedOrder.of(shuffled);
  }

  public static Collector<?, ?, ?> inFixedOrder(Collector<?, ?, Object> shuffling) {
    return Collectors.collectingAndThen(shuffling, FixedOrder.INSTANCE);
  }

  /** Called before a static initialiser that is run as an ordinary method. */
  public static long initialiserBegins() {
    return warmCase == null ? 0 : warmCase.initialiserBegins();
  }

  /** {@code computes} tells whether the initialiser loops or calls the student's methods. */
  public static void initialiserEnds(long began, boolean computes) {
    if (warmCase != null) {
      warmCase.initialiserEnds(began, computes);
    }
  }
}
