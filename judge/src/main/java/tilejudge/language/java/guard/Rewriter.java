package tilejudge.language.java.guard;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.POP;

import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import tilejudge.language.java.runner.Hooks;

/** Carries out the rules that change a call. Every parameter of such a call is one stack slot. */
final class Rewriter {
  private static final String HOOKS = Type.getInternalName(Hooks.class);

  private Rewriter() {}

  static void rewrite(ClassNode type, Resolver resolver) {
    MethodReferences.toCalls(type, target -> resolver.ruleFor(Member.of(target)).needsRewriting());
    for (MethodNode method : type.methods) {
      InsnList code = method.instructions;
      for (AbstractInsnNode instruction : code.toArray()) {
        if (instruction instanceof MethodInsnNode call) {
          switch (resolver.ruleFor(Member.of(call))) {
            case REPLACED -> code.set(call, hook(call.name, call.desc));
            case CAPPED -> code.insertBefore(call, hook("stackSize", "(J)J"));
            case FRESH -> code.insertBefore(call, hook("needFreshJvm", "()V"));
            case MISSING -> throwNotFound(code, call);
            case NOTHING -> findNothing(code, call);
            case PURE, THREADED, CONTAINED, UNLISTED -> {}
          }
        }
      }
    }
  }

  /** The call itself stays for the verifier's sake, but is never reached and has only nulls. */
  private static void throwNotFound(InsnList code, MethodInsnNode call) {
    Type[] parameters = Type.getArgumentTypes(call.desc);
    repeat(POP, parameters.length - 1, code, call);
    boolean nio = parameters[0].getClassName().equals("java.nio.file.Path");
    code.insertBefore(call, hook(nio ? "noSuchFile" : "fileNotFound", "(Ljava/lang/Object;)V"));
    repeat(ACONST_NULL, parameters.length, code, call);
  }

  private static void findNothing(InsnList code, MethodInsnNode call) {
    int receiver = call.getOpcode() == INVOKESTATIC ? 0 : 1;
    repeat(POP, Type.getArgumentCount(call.desc) + receiver, code, call);
    int nothing =
        switch (Type.getReturnType(call.desc).getSort()) {
          case Type.BOOLEAN -> call.name.equals("notExists") ? ICONST_1 : ICONST_0;
          case Type.LONG -> LCONST_0;
          default -> ACONST_NULL;
        };
    code.set(call, new InsnNode(nothing));
  }

  private static void repeat(int opcode, int times, InsnList code, AbstractInsnNode before) {
    for (int i = 0; i < times; i++) {
      code.insertBefore(before, new InsnNode(opcode));
    }
  }

  static MethodInsnNode hook(String name, String descriptor) {
    return new MethodInsnNode(INVOKESTATIC, HOOKS, name, descriptor, false);
  }
}
