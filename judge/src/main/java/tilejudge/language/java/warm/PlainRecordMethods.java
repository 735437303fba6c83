package tilejudge.language.java.warm;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes out the {@code hashCode} and {@code equals} that {@link java.lang.runtime.ObjectMethods}
 * would generate for a record of whole numbers and strings. Their own methods do nothing that a
 * program can see, so the order of the calls, which differs between JDKs, does not matter.
 */
final class PlainRecordMethods {
  private static final String STRING = "Ljava/lang/String;";
  private static final List<String> PLAIN = List.of("B", "S", "C", "I", "J", STRING);

  private PlainRecordMethods() {}

  static void rewrite(ClassNode type) {
    if (!"java/lang/Record".equals(type.superName)) {
      return;
    }
    for (MethodNode method : type.methods) {
      // javac's body is the operands, this one instruction, and a return.
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof InvokeDynamicInsnNode site
            && site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")
            && !site.name.equals("toString")) {
          rewrite(method, site);
        }
      }
    }
  }

  private static void rewrite(MethodNode method, InvokeDynamicInsnNode site) {
    List<Handle> fields = new ArrayList<>();
    for (Object argument : site.bsmArgs) {
      if (argument instanceof Handle field) {
        if (!PLAIN.contains(field.getDesc())) {
          return;
        }
        fields.add(field);
      }
    }
    method.instructions.clear();
    method.localVariables = null;
    GeneratorAdapter code = new GeneratorAdapter(method, method.access, method.name, method.desc);
    if (site.name.equals("hashCode")) {
      writeHashCode(code, fields);
    } else {
      writeEquals(code, ((Type) site.bsmArgs[0]).getInternalName(), fields);
    }
  }

  private static void writeHashCode(GeneratorAdapter code, List<Handle> fields) {
    code.push(0);
    for (Handle field : fields) {
      code.push(31);
      code.visitInsn(Opcodes.IMUL);
      load(code, 0, field);
      if (field.getDesc().equals(STRING)) {
        code.visitMethodInsn(
            INVOKESTATIC, "java/util/Objects", "hashCode", "(Ljava/lang/Object;)I", false);
      } else if (field.getDesc().equals("J")) {
        code.visitMethodInsn(INVOKESTATIC, "java/lang/Long", "hashCode", "(J)I", false);
      }
      code.visitInsn(Opcodes.IADD);
    }
    code.visitInsn(IRETURN);
  }

  private static void writeEquals(GeneratorAdapter code, String record, List<Handle> fields) {
    Label differ = new Label();
    code.visitVarInsn(ALOAD, 1);
    code.visitTypeInsn(Opcodes.INSTANCEOF, record);
    code.visitJumpInsn(IFEQ, differ);
    for (Handle field : fields) {
      load(code, 0, field);
      load(code, 1, field);
      if (field.getDesc().equals(STRING)) {
        String both = "(Ljava/lang/Object;Ljava/lang/Object;)Z";
        code.visitMethodInsn(INVOKESTATIC, "java/util/Objects", "equals", both, false);
        code.visitJumpInsn(IFEQ, differ);
      } else {
        code.ifCmp(Type.getType(field.getDesc()), GeneratorAdapter.NE, differ);
      }
    }
    code.push(true);
    code.visitInsn(IRETURN);
    code.visitLabel(differ);
    code.visitFrame(Opcodes.F_NEW, 0, new Object[0], 0, new Object[0]);
    code.push(false);
    code.visitInsn(IRETURN);
  }

  private static void load(GeneratorAdapter code, int slot, Handle field) {
    code.visitVarInsn(ALOAD, slot);
    code.visitTypeInsn(CHECKCAST, field.getOwner());
    code.visitFieldInsn(GETFIELD, field.getOwner(), field.getName(), field.getDesc());
  }
}
