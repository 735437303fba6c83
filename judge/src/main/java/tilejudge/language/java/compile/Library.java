package tilejudge.language.java.compile;

import com.google.common.collect.MapMaker;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import tilejudge.files.UnusableInputException;
import tilejudge.problem.Jar;
import tilejudge.problem.ProvidedFiles;

/** The provided jars' classes, as they are compiled against and run. */
public final class Library {
  /** A class file's version is its Java release plus this. */
  private static final int VERSION_OFFSET = 44;

  private static final int VERSION_POSITION = 6;

  /** Each jar is prepared once for a whole class of students. */
  private static final Map<Jar, Map<String, byte[]>> PREPARED = new MapMaker().weakKeys().makeMap();

  private Library() {}

  /**
   * By binary name; the first jar's wins. Refuses, as unusable input, a jar that this JDK could not
   * load.
   */
  public static Map<String, byte[]> of(ProvidedFiles files) {
    Map<String, byte[]> classes = new TreeMap<>();
    for (Jar jar : files.jars().values()) {
      PREPARED.computeIfAbsent(jar, Library::prepare).forEach(classes::putIfAbsent);
    }
    return classes;
  }

  private static Map<String, byte[]> prepare(Jar jar) {
    Map<String, byte[]> classes = new TreeMap<>();
    int jdk = Runtime.version().feature();
    for (Map.Entry<String, byte[]> file : jar.classes().entrySet()) {
      try {
        ClassReader reader = new ClassReader(file.getValue());
        int needed = reader.readUnsignedShort(VERSION_POSITION) - VERSION_OFFSET;
        if (needed > jdk) {
          throw new UnusableInputException(
              "the provided class %s is built for Java %d, but this is JDK %d. Install a newer JDK, or provide an older jar."
                  .formatted(file.getKey(), needed, jdk));
        }
        // As on a class path, a class in the wrong folder cannot be found.
        if (Classes.binaryName(reader.getClassName()).equals(file.getKey())) {
          classes.put(file.getKey(), withoutDebugData(file.getValue()));
        }
      } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
        throw new UnusableInputException(
            "the provided class "
                + file.getKey()
                + " is damaged, or too new; provide another copy of its jar",
            e);
      }
    }
    return classes;
  }

  static byte[] withoutDebugData(byte[] classFile) {
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(classFile).accept(writer, ClassReader.SKIP_DEBUG);
    return writer.toByteArray();
  }
}
