package tilejudge.language.java.warm;

import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import tilejudge.language.java.guard.ClassSet;
import tilejudge.language.java.runner.Bytecode;

/**
 * A program that needs a deep recursion often does all its work in a thread with a large stack,
 * which {@code main} starts and then joins or leaves. Nothing runs beside that thread, so waiting
 * for it where it is started changes nothing, and it cannot outlive its case.
 */
public final class AwaitedThreads {
  private static final String THREAD = "java/lang/Thread";

  private AwaitedThreads() {}

  /** Empty if anything could run beside a thread of the program's. */
  public static Optional<Bytecode> rewrite(Bytecode threaded) {
    ClassSet classes = new ClassSet(threaded.classes());
    boolean callsMain =
        classes.calledMembers().stream().anyMatch(each -> each.getName().equals("main"));
    for (ClassNode type : classes.all()) {
      for (MethodNode method : type.methods) {
        boolean isLast = method.name.equals("main") && !callsMain;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
          if (instruction instanceof MethodInsnNode call
              && call.getOpcode() == Opcodes.INVOKEVIRTUAL
              && isStart(call.owner, call.name + call.desc, classes)
              && (isJoinedAtOnce(call) || (isLast && endsItsMethod(call)))) {
            method.instructions.set(
                call,
                new MethodInsnNode(
                    Opcodes.INVOKESTATIC, WarmCode.HOOKS, "startAndAwait", "(L" + THREAD + ";)V"));
          }
        }
      }
    }
    List<Handle> left = classes.calledMembers();
    return left.stream()
                .anyMatch(
                    each -> isStart(each.getOwner(), each.getName() + each.getDesc(), classes))
            || classes.all().stream().anyMatch(type -> hidesStart(type, classes))
        ? Optional.empty()
        : Optional.of(threaded.withClasses(classes.toClassFiles()));
  }

  private static boolean isStart(String owner, String signature, ClassSet classes) {
    return signature.equals("start()V") && classes.lineage(owner).contains(THREAD);
  }

  /** A thread with a {@code start} of its own, or one that can be called through an interface. */
  private static boolean hidesStart(ClassNode type, ClassSet classes) {
    return classes.lineage(type.name).contains(THREAD)
        && classes.lineage(type.name).stream()
            .flatMap(name -> classes.find(name).stream())
            .anyMatch(each -> ClassSet.declares(each, "start", "()V"));
  }

  /** As in {@code thread.start(); thread.join();}. */
  private static boolean isJoinedAtOnce(MethodInsnNode start) {
    return start.getPrevious() instanceof VarInsnNode started
        && after(start) instanceof VarInsnNode joined
        && joined.getOpcode() == Opcodes.ALOAD
        && started.getOpcode() == Opcodes.ALOAD
        && joined.var == started.var
        && joined.getNext() instanceof MethodInsnNode join
        && (join.name + join.desc).equals("join()V");
  }

  private static boolean endsItsMethod(MethodInsnNode start) {
    AbstractInsnNode next = after(start);
    return (next.getOpcode() == Opcodes.GOTO ? after(((JumpInsnNode) next).label) : next)
            .getOpcode()
        == Opcodes.RETURN;
  }

  private static AbstractInsnNode after(AbstractInsnNode instruction) {
    AbstractInsnNode next = instruction.getNext();
    while (next.getOpcode() < 0) {
      next = next.getNext();
    }
    return next;
  }
}
