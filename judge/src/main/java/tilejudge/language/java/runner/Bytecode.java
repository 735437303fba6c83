package tilejudge.language.java.runner;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;

/**
 * A compiled program.
 *
 * @param classes class files by binary name, such as {@code puzzle.Main$Node}
 * @param takesArguments whether {@code main} has the usual {@code String[]} parameter
 */
public record Bytecode(Map<String, byte[]> classes, String mainClass, boolean takesArguments) {
  public Bytecode withClasses(Map<String, byte[]> others) {
    return new Bytecode(others, mainClass, takesArguments);
  }

  public void writeTo(DataOutputStream out) throws IOException {
    Wire.writeFiles(out, classes);
    Wire.writeText(out, mainClass);
    out.writeBoolean(takesArguments);
  }

  public static Bytecode readFrom(DataInputStream in) throws IOException {
    return new Bytecode(Wire.readFiles(in), Wire.readText(in), in.readBoolean());
  }

  /** Runs {@code main} as the java launcher would, and throws whatever it throws. */
  public void runMain(ClassLoader loader, String[] arguments) throws Throwable {
    Class<?> type = Class.forName(mainClass, true, loader);
    Method main = takesArguments ? findMain(type, String[].class) : findMain(type);
    main.setAccessible(true);
    try {
      Object instance = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      main.invoke(instance, takesArguments ? new Object[] {arguments} : new Object[0]);
    } catch (InvocationTargetException thrown) {
      throw thrown.getTargetException();
    }
  }

  /** The class's own, a superclass's, or else an interface's default method. */
  private static Method findMain(Class<?> type, Class<?>... parameters)
      throws NoSuchMethodException {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      try {
        return owner.getDeclaredMethod("main", parameters);
      } catch (NoSuchMethodException inherited) {
        // It is further up.
      }
    }
    return type.getMethod("main", parameters);
  }
}
