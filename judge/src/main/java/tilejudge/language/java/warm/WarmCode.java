package tilejudge.language.java.warm;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import tilejudge.language.java.guard.ClassSet;
import tilejudge.language.java.runner.Bytecode;
import tilejudge.language.java.runner.Hooks;

/** The entry point. */
public final class WarmCode {
  static final String HOOKS = Type.getInternalName(Hooks.class);

  private WarmCode() {}

  /** The program as a warm JVM needs it, or empty if it is too large to take the changes. */
  public static Optional<Bytecode> of(Bytecode pure) {
    return of(pure, new ClassSet(pure.classes()));
  }

  /** The same, with quicker stand-ins for the parts of the JDK that most programs wait for. */
  public static Optional<Bytecode> quickToStart(Bytecode pure) {
    ClassSet classes = new ClassSet(pure.classes());
    for (ClassNode type : classes.all()) {
      type.methods.forEach(PlainConcatenation::rewrite);
      PlainRecordMethods.rewrite(type);
    }
    List<Handle> called = classes.calledMembers();
    ScannerStandIn.putIn(classes, called);
    HashTableStandIns.putIn(classes, called);
    return of(pure, classes);
  }

  private static Optional<Bytecode> of(Bytecode pure, ClassSet classes) {
    if (classes.all().stream().allMatch(LastingClasses::allowReset)) {
      new StaticReset(classes).apply(pure.mainClass().replace('.', '/'));
    }
    classes.all().forEach(type -> type.methods.forEach(WarmCode::reportErrors));
    try {
      return Optional.of(pure.withClasses(classes.toClassFiles()));
    } catch (IndexOutOfBoundsException tooLarge) {
      return Optional.empty();
    }
  }

  /**
   * Makes every handler note whether it caught an {@link Error}. A program could otherwise swallow
   * a stack overflow that only the warm JVM's smaller stack caused. The note takes no call, since
   * there may be no stack left for one.
   */
  private static void reportErrors(MethodNode method) {
    Set<LabelNode> done = new HashSet<>();
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      if (done.add(block.handler)) {
        AbstractInsnNode first = block.handler;
        while (first.getOpcode() < 0) {
          first = first.getNext();
        }
        InsnList note = new InsnList();
        note.add(new InsnNode(DUP));
        note.add(new TypeInsnNode(INSTANCEOF, "java/lang/Error"));
        note.add(new FieldInsnNode(GETSTATIC, HOOKS, "sawError", "Z"));
        note.add(new InsnNode(IOR));
        note.add(new FieldInsnNode(PUTSTATIC, HOOKS, "sawError", "Z"));
        method.instructions.insertBefore(first, note);
      }
    }
  }
}
