package tilejudge.language.java.warm;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import tilejudge.language.java.guard.ClassSet;
import tilejudge.language.java.guard.MethodReferences;
import tilejudge.language.java.runner.ReusedProgram;

/**
 * Lets a program's classes be initialised again for each case, so that their compiled code
 * survives.
 *
 * <p>The JVM's lazy initialisation (JVMS 5.5) is redone in plain code. A class with static state
 * gets a flag, and its initialiser becomes a method. Each instruction that would make the JVM
 * initialise the class first calls that method if the flag is down. So initialisers run at the same
 * moments and in the same order as in a fresh JVM, whatever they read or print. Between cases all
 * flags and static fields go back to zero. The new names have hyphens, which Java source cannot.
 */
final class StaticReset {
  private static final String READY = "is-initialised";
  private static final String ENSURE = "initialise-once";
  private static final String INITIALISE = "initialise-now";
  private static final String BODY = "static-initialiser";
  private static final String RESET = "reset-statics";
  private static final int GENERATED = ACC_PUBLIC | ACC_STATIC | ACC_SYNTHETIC;

  private final ClassSet classes;
  private final Map<String, Set<String>> lineages = new HashMap<>();

  /** The classes whose initialisation, or that of a superclass, does something. */
  private final Set<String> stateful = new TreeSet<>();

  StaticReset(ClassSet classes) {
    this.classes = classes;
    for (ClassNode type : classes.all()) {
      if (lineage(type.name).stream()
          .map(classes::find)
          .flatMap(Optional::stream)
          .anyMatch(StaticReset::hasState)) {
        stateful.add(type.name);
      }
    }
  }

  private static boolean hasState(ClassNode type) {
    return !LastingClasses.lasts(type)
        && (!variables(type).isEmpty() || ClassSet.declares(type, "<clinit>", "()V"));
  }

  /** Static fields, but for compile-time constants. */
  private static List<FieldNode> variables(ClassNode type) {
    return type.fields.stream()
        .filter(field -> (field.access & ACC_STATIC) != 0 && field.value == null)
        .toList();
  }

  void apply(String mainClass) {
    for (ClassNode type : classes.all()) {
      MethodReferences.toCalls(
          type,
          target ->
              (target.getTag() == H_INVOKESTATIC || target.getTag() == H_NEWINVOKESPECIAL)
                  && mustEnsure(type, target.getOwner()));
      type.methods.forEach(method -> ensureBeforeUse(type, method));
    }
    ClassNode statics = new ClassNode();
    statics.visit(
        Opcodes.V17,
        ACC_PUBLIC,
        ReusedProgram.STATICS.replace('.', '/'),
        null,
        "java/lang/Object",
        null);
    MethodVisitor begin = newMethod(statics, "begin");
    MethodVisitor reset = newMethod(statics, "reset");
    for (String name : stateful) {
      ClassNode type = classes.find(name).orElseThrow();
      // Other packages may now call it where they used to name only a subclass.
      type.access |= ACC_PUBLIC;
      type.fields.add(new FieldNode(GENERATED, READY, "Z", null, null));
      addEnsure(type);
      addInitialise(type);
      addReset(type);
      call(name, RESET).accept(reset);
    }
    if (stateful.contains(mainClass)) {
      call(mainClass, ENSURE).accept(begin);
    }
    begin.visitInsn(RETURN);
    reset.visitInsn(RETURN);
    classes.add(statics);
  }

  private void ensureBeforeUse(ClassNode user, MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      int opcode = instruction.getOpcode();
      Optional<String> used = Optional.empty();
      if (opcode == NEW) {
        used = Optional.of(((TypeInsnNode) instruction).desc);
      } else if (opcode == INVOKESTATIC && instruction instanceof MethodInsnNode call) {
        used = declarer(call.owner, call.name, call.desc);
      } else if ((opcode == GETSTATIC || opcode == PUTSTATIC)
          && instruction instanceof FieldInsnNode field) {
        used = declarer(field.owner, field.name, field.desc);
      }
      if (used.isPresent() && mustEnsure(user, used.get())) {
        if (opcode == NEW) {
          // Frames know a new object by the position of its instruction, so nothing may precede it.
          method.instructions.insert(instruction, call(used.get(), ENSURE));
        } else {
          method.instructions.insertBefore(instruction, call(used.get(), ENSURE));
        }
      }
    }
  }

  /** Only the class that declares a static member is initialised by its use. */
  private Optional<String> declarer(String owner, String name, String descriptor) {
    return lineage(owner).stream()
        .filter(
            each ->
                classes.find(each).filter(t -> ClassSet.declares(t, name, descriptor)).isPresent())
        .findFirst();
  }

  /** While a class's code runs, it and its superclasses have at least begun to be initialised. */
  private boolean mustEnsure(ClassNode user, String used) {
    return stateful.contains(used) && !lineage(user.name).contains(used);
  }

  private Set<String> lineage(String name) {
    return lineages.computeIfAbsent(name, classes::lineage);
  }

  /** Kept tiny, so that the JIT inlines it. */
  private static void addEnsure(ClassNode type) {
    MethodVisitor code = newMethod(type, ENSURE);
    Label done = new Label();
    code.visitFieldInsn(GETSTATIC, type.name, READY, "Z");
    code.visitJumpInsn(Opcodes.IFNE, done);
    call(type.name, INITIALISE).accept(code);
    code.visitLabel(done);
    // An old library's classes have no frames.
    if ((type.version & 0xFFFF) >= Opcodes.V1_6) {
      code.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
    }
    code.visitInsn(RETURN);
  }

  private void addInitialise(ClassNode type) {
    Optional<MethodNode> body =
        type.methods.stream().filter(method -> method.name.equals("<clinit>")).findFirst();
    MethodVisitor code = newMethod(type, INITIALISE);
    code.visitInsn(Opcodes.ICONST_1);
    code.visitFieldInsn(PUTSTATIC, type.name, READY, "Z");
    if (stateful.contains(type.superName)) {
      call(type.superName, ENSURE).accept(code);
    }
    if (body.isPresent()) {
      body.get().name = BODY;
      code.visitMethodInsn(INVOKESTATIC, WarmCode.HOOKS, "initialiserBegins", "()J", false);
      call(type.name, BODY).accept(code);
      code.visitInsn(computes(body.get()) ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
      code.visitMethodInsn(INVOKESTATIC, WarmCode.HOOKS, "initialiserEnds", "(JZ)V", false);
    }
    code.visitInsn(RETURN);
  }

  /** Whether an initialiser could spend long in the student's own code. */
  private boolean computes(MethodNode initialiser) {
    for (AbstractInsnNode instruction : initialiser.instructions) {
      if (instruction instanceof JumpInsnNode
          || instruction instanceof InvokeDynamicInsnNode
          || (instruction instanceof MethodInsnNode call && classes.find(call.owner).isPresent())) {
        return true;
      }
    }
    return false;
  }

  private static void addReset(ClassNode type) {
    MethodVisitor code = newMethod(type, RESET);
    for (FieldNode field : variables(type)) {
      // The JIT would keep a final field's first value in compiled code.
      field.access &= ~ACC_FINAL;
      code.visitInsn(
          switch (Type.getType(field.desc).getSort()) {
            case Type.OBJECT, Type.ARRAY -> Opcodes.ACONST_NULL;
            case Type.LONG -> Opcodes.LCONST_0;
            case Type.FLOAT -> Opcodes.FCONST_0;
            case Type.DOUBLE -> Opcodes.DCONST_0;
            default -> Opcodes.ICONST_0;
          });
      code.visitFieldInsn(PUTSTATIC, type.name, field.name, field.desc);
    }
    code.visitInsn(RETURN);
  }

  private static MethodVisitor newMethod(ClassNode type, String name) {
    return type.visitMethod(GENERATED, name, "()V", null, null);
  }

  private static MethodInsnNode call(String owner, String name) {
    return new MethodInsnNode(INVOKESTATIC, owner, name, "()V", false);
  }
}
