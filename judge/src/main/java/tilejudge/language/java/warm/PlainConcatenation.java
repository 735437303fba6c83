package tilejudge.language.java.warm;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.NEW;

import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Joins strings with a {@link StringBuilder}, where the JVM would first generate code for each
 * {@code +}. As there, every operand is worked out before any is turned into text, from left to
 * right. The recipe's format is that of {@link java.lang.invoke.StringConcatFactory}.
 */
final class PlainConcatenation {
  private static final String BUILDER = "java/lang/StringBuilder";
  private static final String OPERAND = "\u0001";

  private PlainConcatenation() {}

  static void rewrite(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      // More arguments are constants that hold a recipe's own marks, which is rare.
      if (instruction instanceof InvokeDynamicInsnNode site
          && site.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")
          && site.bsmArgs.length == 1
          && site.bsmArgs[0] instanceof String recipe) {
        Type[] operands = Type.getArgumentTypes(site.desc);
        method.instructions.insertBefore(site, joining(recipe, operands, method.maxLocals));
        method.instructions.remove(site);
      }
    }
  }

  private static InsnList joining(String recipe, Type[] operands, int firstFreeSlot) {
    MethodNode code = new MethodNode();
    for (int i = operands.length - 1; i >= 0; i--) {
      code.visitVarInsn(operands[i].getOpcode(ISTORE), firstFreeSlot + 2 * i);
    }
    code.visitTypeInsn(NEW, BUILDER);
    code.visitInsn(DUP);
    code.visitMethodInsn(INVOKESPECIAL, BUILDER, "<init>", "()V", false);
    String[] texts = recipe.split(OPERAND, -1);
    for (int i = 0; i < texts.length; i++) {
      if (!texts[i].isEmpty()) {
        code.visitLdcInsn(texts[i]);
        append(code, Type.getType(String.class));
      }
      if (i < operands.length) {
        code.visitVarInsn(operands[i].getOpcode(ILOAD), firstFreeSlot + 2 * i);
        append(code, operands[i]);
      }
    }
    code.visitMethodInsn(INVOKEVIRTUAL, BUILDER, "toString", "()Ljava/lang/String;", false);
    return code.instructions;
  }

  private static void append(MethodNode code, Type value) {
    String parameter =
        switch (value.getSort()) {
          case Type.BYTE, Type.SHORT -> "I";
          case Type.ARRAY, Type.OBJECT -> "Ljava/lang/Object;";
          default -> value.getDescriptor();
        };
    code.visitMethodInsn(
        INVOKEVIRTUAL, BUILDER, "append", "(" + parameter + ")L" + BUILDER + ";", false);
  }
}
