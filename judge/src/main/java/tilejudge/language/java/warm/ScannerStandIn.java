package tilejudge.language.java.warm;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import tilejudge.language.java.guard.ClassSet;
import tilejudge.language.java.runner.QuickScanner;

/** Gives {@link QuickScanner} to a program that uses only the members which it has. */
final class ScannerStandIn {
  private static final String SCANNER = "java/util/Scanner";
  private static final String STAND_IN = Type.getInternalName(QuickScanner.class);
  private static final Set<String> OWNERS_OF_INPUT =
      Set.of("java/lang/System", "java/io/FileDescriptor");
  private static final Set<String> OFFERED = offered();

  private ScannerStandIn() {}

  static void putIn(ClassSet classes, List<Handle> called) {
    List<String> used =
        called.stream()
            .filter(member -> member.getOwner().equals(SCANNER))
            .map(member -> member.getName() + member.getDesc())
            .toList();
    if (!used.isEmpty() && OFFERED.containsAll(used)) {
      if (called.stream().noneMatch(member -> member.getName().equals("readln"))) {
        announceScannersOnInput(classes);
      }
      SimpleRemapper names = new SimpleRemapper(Opcodes.ASM9, SCANNER, STAND_IN);
      for (ClassNode type : List.copyOf(classes.all())) {
        ClassNode renamed = new ClassNode();
        type.accept(new ClassRemapper(renamed, names));
        classes.add(renamed);
      }
    }
  }

  /** Only if every mention of standard input goes straight into a scanner. */
  private static void announceScannersOnInput(ClassSet classes) {
    Map<AbstractInsnNode, InsnList> constructors = new HashMap<>();
    for (ClassNode type : classes.all()) {
      for (MethodNode method : type.methods) {
        for (AbstractInsnNode instruction : method.instructions) {
          if (instruction instanceof FieldInsnNode field
              && field.name.equals("in")
              && OWNERS_OF_INPUT.contains(field.owner)) {
            if (!(field.getNext() instanceof MethodInsnNode call
                && call.owner.equals(SCANNER)
                && call.name.equals("<init>"))) {
              return;
            }
            constructors.put(call, method.instructions);
          }
        }
      }
    }
    constructors.forEach(
        (call, code) ->
            code.insertBefore(
                call,
                new MethodInsnNode(Opcodes.INVOKESTATIC, STAND_IN, "beforeScannerOnInput", "()V")));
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
