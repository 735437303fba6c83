package tilejudge.language.java.runner;

import java.util.Map;

/**
 * Loads a program. Beside its own classes it offers the JDK, {@link Hooks} and {@link
 * QuickScanner}, and to a teacher's program the stand-ins for files.
 */
final class StudentLoader extends ClassLoader {
  /** By name, so that it is loaded only for a program that uses it. */
  static final String QUICK_SCANNER = "tilejudge.language.java.runner.QuickScanner";

  private static final String TOOL_CLASSES = "tilejudge.language.java.runner.Tool";

  private final Map<String, byte[]> classes;
  private final boolean fixesHashes;

  StudentLoader(Bytecode program) {
    super(ClassLoader.getPlatformClassLoader());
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
              || name.equals(QUICK_SCANNER)
              || (name.startsWith(TOOL_CLASSES) && classes.containsKey(ToolCall.MARKER));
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
