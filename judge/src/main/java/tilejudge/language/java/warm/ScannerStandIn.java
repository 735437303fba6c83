package tilejudge.language.java.warm;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import tilejudge.language.java.guard.ClassSet;
import tilejudge.language.java.runner.QuickScanner;

/** Gives {@link QuickScanner} to a program that uses only the members which it has. */
final class ScannerStandIn {
  private static final String SCANNER = "java/util/Scanner";
  private static final Set<String> OFFERED = offered();

  private ScannerStandIn() {}

  static void putIn(ClassSet classes) {
    List<String> used = new ArrayList<>();
    for (ClassNode type : classes.all()) {
      for (MethodNode method : type.methods) {
        for (AbstractInsnNode instruction : method.instructions) {
          addUses(instruction, used);
        }
      }
    }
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

  private static void addUses(AbstractInsnNode instruction, List<String> used) {
    if (instruction instanceof MethodInsnNode call && call.owner.equals(SCANNER)) {
      used.add(call.name + call.desc);
    } else if (instruction instanceof InvokeDynamicInsnNode site) {
      for (Object argument : site.bsmArgs) {
        if (argument instanceof Handle member && member.getOwner().equals(SCANNER)) {
          used.add(member.getName() + member.getDesc());
        }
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
