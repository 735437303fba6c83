package tilejudge.language.java.runner;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Loads a program. Beside its own classes it offers the JDK, {@link Hooks} and the stand-ins, of
 * which those for files are only for a teacher's program.
 */
final class StudentLoader extends ClassLoader {
  /** How the stand-ins' names start. Each is loaded only for a program that uses it. */
  static final String STAND_INS = "tilejudge.language.java.runner.Quick";

  private static final String TOOL_CLASSES = "tilejudge.language.java.runner.Tool";

  private final Map<String, byte[]> classes;
  private final boolean fixesHashes;
  private final @Nullable String alsoOffered;

  /** Also offers the judge's classes whose names start with {@code alsoOffered}. */
  StudentLoader(Bytecode program, @Nullable String alsoOffered) {
    super(ClassLoader.getPlatformClassLoader());
    this.alsoOffered = alsoOffered;
    classes = program.classes();
    fixesHashes = classes.containsKey(IdentityHashes.MARKER);
    beginCase();
  }

  void beginCase() {
    if (fixesHashes) {
      IdentityHashes.restart();
    }
  }

  /** Own classes come first, because that is how the API guard reads a name. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    if (bytes == null) {
      boolean offered =
          name.equals(Hooks.class.getName())
              || name.startsWith(STAND_INS)
              || (name.startsWith(TOOL_CLASSES) && classes.containsKey(ToolCall.MARKER))
              || (alsoOffered != null && name.startsWith(alsoOffered));
      return offered ? Class.forName(name) : super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : define(name, bytes);
    }
  }

  private Class<?> define(String name, byte[] bytes) {
    Class<?> type = defineClass(name, bytes, 0, bytes.length);
    if (fixesHashes) {
      IdentityHashes.giveFixed(type, name.hashCode());
    }
    return type;
  }
}
