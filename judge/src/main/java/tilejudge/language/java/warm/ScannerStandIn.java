package tilejudge.language.java.warm;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;
import tilejudge.language.java.guard.ClassSet;
import tilejudge.language.java.runner.QuickScanner;

/** Gives {@link QuickScanner} to a program that uses only the members which it has. */
final class ScannerStandIn {
  private static final String SCANNER = "java/util/Scanner";
  private static final Set<String> OFFERED = offered();

  private ScannerStandIn() {}

  static void putIn(ClassSet classes, List<Handle> called) {
    List<String> used =
        called.stream()
            .filter(member -> member.getOwner().equals(SCANNER))
            .map(member -> member.getName() + member.getDesc())
            .toList();
    if (!used.isEmpty() && OFFERED.containsAll(used)) {
      SimpleRemapper names =
          new SimpleRemapper(Opcodes.ASM9, SCANNER, Type.getInternalName(QuickScanner.class));
      for (ClassNode type : List.copyOf(classes.all())) {
        ClassNode renamed = new ClassNode();
        type.accept(new ClassRemapper(renamed, names));
        classes.add(renamed);
      }
    }
  }

  private static Set<String> offered() {
    Set<String> members = new HashSet<>();
    for (Method method : QuickScanner.class.getMethods()) {
      members.add(method.getName() + Type.getMethodDescriptor(method));
    }
    for (Constructor<?> constructor : QuickScanner.class.getConstructors()) {
      members.add("<init>" + Type.getConstructorDescriptor(constructor));
    }
    return members;
  }
}
