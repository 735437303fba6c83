package tilejudge.language.java.fix;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import tilejudge.language.edit.Line;
import tilejudge.language.java.fix.find.EditWorker;
import tilejudge.language.java.fix.trial.Switches;
import tilejudge.language.java.guard.ClassSet;
import tilejudge.language.java.guard.Construction;
import tilejudge.language.java.runner.Bytecode;
import tilejudge.language.java.runner.Hooks;
import tilejudge.language.java.runner.ReusedProgram;

/**
 * Makes a guarded program count its steps, so that an endless variant ends in microseconds and at
 * the same point on every machine. It adds only calls, so the class files' frames stay valid.
 */
final class Counting {
  /** A place whose passing is recorded, when a program is traced. */
  record Mark(Kind kind, Line line) {}

  /** A loop's turn is marked straight after its entry. */
  enum Kind {
    LINE,
    LOOP_ENTRY,
    LOOP_TURN
  }

  private static final String SWITCHES = Type.getInternalName(Switches.class);
  private static final String STUB = Schema.SWITCHES.replace('.', '/');
  private static final Map<String, String> STANDARD_STREAMS =
      Map.of(
          "java/io/FileOutputStream", Type.getInternalName(Switches.StandardOutput.class),
          "java/io/FileInputStream", Type.getInternalName(Switches.StandardInput.class));

  /** The JDK's methods that parse, format or sort, and the steps that one takes as long as. */
  private static final Pattern SLOW_CALLS =
      Pattern.compile(
          "(java/util/Scanner|.*/runner/QuickScanner|java/math/\\w+|java/util/regex/\\w+)\\..*|java/.*\\.(format|formatted|printf|split|matches|replaceAll|sort|stream)");

  private static final long A_SLOW_CALL = 40;
  private static final String EQUALS = "(Ljava/lang/Object;)Z";

  /** Those that may go through a whole collection to find their argument. */
  private static final Pattern SCANS =
      Pattern.compile(
          "(java/util|.*/runner)/\\w+\\.(contains|containsValue|indexOf|lastIndexOf|remove)\\(Ljava/lang/Object;\\)[ZI]");

  private final ClassSet classes;
  private final List<Mark> marks = new ArrayList<>();
  private final Bytecode program;

  /**
   * Marks the lines of the first {@code traced} sources. Throws {@link IndexOutOfBoundsException}
   * if a method becomes too large.
   */
  Counting(Bytecode guarded, int traced) {
    Map<String, byte[]> own = new LinkedHashMap<>(guarded.classes());
    own.remove(Schema.SWITCHES);
    classes = new ClassSet(own);
    for (ClassNode type : classes.all()) {
      int file = type.sourceFile == null ? -1 : EditWorker.fileOf(type.sourceFile);
      boolean resets = type.name.replace('/', '.').equals(ReusedProgram.STATICS);
      if (type.superName.equals("java/lang/Object")
          && (type.access & Opcodes.ACC_INTERFACE) == 0
          && ClassSet.declares(type, "hashCode", "()I")
          && !ClassSet.declares(type, "equals", EQUALS)) {
        type.methods.add(inheritedEquals(type));
      }
      for (MethodNode method : resets ? List.<MethodNode>of() : type.methods) {
        if (file >= 0 && file < traced) {
          mark(method.instructions, file);
        }
        count(method);
      }
    }
    program = guarded.withClasses(classes.toClassFiles());
  }

  Bytecode program() {
    return program;
  }

  List<Mark> marks() {
    return marks;
  }

  /** A hash table compares such keys with all others of their hash, which would go uncounted. */
  private static MethodNode inheritedEquals(ClassNode type) {
    MethodNode method = new MethodNode(Opcodes.ACC_PUBLIC, "equals", EQUALS, null, null);
    method.visitVarInsn(Opcodes.ALOAD, 0);
    method.visitVarInsn(Opcodes.ALOAD, 1);
    method.visitMethodInsn(Opcodes.INVOKESPECIAL, type.superName, "equals", EQUALS, false);
    method.visitInsn(Opcodes.IRETURN);
    return method;
  }

  private void count(MethodNode method) {
    InsnList code = method.instructions;
    Set<LabelNode> behind = new HashSet<>();
    for (Construction each : Construction.allIn(method)) {
      String standIn = STANDARD_STREAMS.get(each.call().owner);
      if (standIn != null && each.call().desc.equals("(Ljava/io/FileDescriptor;)V")) {
        each.redirectTo(standIn);
      }
    }
    // The names with hyphens are those that reset a program's statics between runs.
    boolean own = code.size() > 0 && !method.name.contains("-");
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction instanceof LabelNode label) {
        behind.add(label);
      } else if (own && returns(instruction)) {
        code.insertBefore(instruction, call("leave", "()V"));
      } else if (instruction instanceof JumpInsnNode jump && behind.contains(jump.label)) {
        code.insertBefore(jump, call("step", "()V"));
      } else if (instruction instanceof MethodInsnNode call) {
        if (SLOW_CALLS.matcher(call.owner + "." + call.name).matches()) {
          code.insertBefore(call, new LdcInsnNode(A_SLOW_CALL));
          code.insertBefore(call, call("spend", "(J)V"));
        }
        if (SCANS.matcher(call.owner + "." + call.name + call.desc).matches()) {
          code.insertBefore(call, new InsnNode(Opcodes.DUP2));
          code.insertBefore(call, call("scan", "(Ljava/lang/Object;Ljava/lang/Object;)V"));
        }
        redirect(call);
      }
      if (makesSomethingLong(instruction)) {
        code.insert(instruction, call("made", "(Ljava/lang/Object;)V"));
        code.insert(instruction, new InsnNode(Opcodes.DUP));
      }
    }
    if (own) {
      code.insert(call("enter", "()V"));
    }
  }

  private static boolean returns(AbstractInsnNode instruction) {
    return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
  }

  private static boolean makesSomethingLong(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return opcode == Opcodes.NEWARRAY
        || opcode == Opcodes.ANEWARRAY
        || opcode == Opcodes.MULTIANEWARRAY
        || (instruction instanceof MethodInsnNode call
            && call.owner.startsWith("java/")
            && call.desc.endsWith(")Ljava/lang/String;"));
  }

  /** A thread, which is nearly always there for its larger stack, runs where it is started. */
  private void redirect(MethodInsnNode call) {
    if (call.owner.equals(STUB)
        || (call.owner.equals(Type.getInternalName(Hooks.class)) && call.name.equals("exit"))) {
      call.owner = SWITCHES;
    } else if (call.name.equals("start")
        && call.desc.equals("()V")
        && classes.lineage(call.owner).contains("java/lang/Thread")) {
      call.name = "run";
    }
  }

  private void mark(InsnList code, int file) {
    Map<LabelNode, Line> behind = new HashMap<>();
    Map<LabelNode, Integer> turns = new HashMap<>();
    Line line = new Line(file, 0);
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction instanceof LabelNode label) {
        behind.put(
            label,
            label.getNext() instanceof LineNumberNode next ? new Line(file, next.line) : line);
      } else if (instruction instanceof LineNumberNode || isLandingInLine(instruction)) {
        line = instruction instanceof LineNumberNode number ? new Line(file, number.line) : line;
        AbstractInsnNode first = instruction;
        while (first.getOpcode() < 0) {
          first = first.getNext();
        }
        // Frames know a new object by the position of its instruction, so nothing may precede it.
        boolean makes = first.getOpcode() == Opcodes.NEW;
        code.insert(makes ? first : first.getPrevious(), passing(add(Kind.LINE, line)));
      } else if (instruction instanceof JumpInsnNode jump && behind.containsKey(jump.label)) {
        if (!turns.containsKey(jump.label)) {
          markEntries(code, jump.label, add(Kind.LOOP_ENTRY, behind.get(jump.label)));
          turns.put(jump.label, add(Kind.LOOP_TURN, behind.get(jump.label)));
        }
        code.insertBefore(jump, passing(turns.get(jump.label)));
      }
    }
  }

  /**
   * A jump can land in the middle of a line's code. That of <code>} else if (...)</code> may begin
   * with the end of the branch before it.
   */
  private static boolean isLandingInLine(AbstractInsnNode instruction) {
    return instruction instanceof FrameNode
        && !(instruction.getPrevious() instanceof LineNumberNode);
  }

  /** Code that nothing falls into would need a frame, so there only the jumps are marked. */
  private static void markEntries(InsnList code, LabelNode loop, int mark) {
    int last = Opcodes.NOP;
    for (AbstractInsnNode each = code.getFirst(); !each.equals(loop); each = each.getNext()) {
      if (each instanceof JumpInsnNode jump && jump.label.equals(loop)) {
        code.insertBefore(jump, passing(mark));
      }
      last = each.getOpcode() < 0 ? last : each.getOpcode();
    }
    if (last != Opcodes.ATHROW && (last < Opcodes.GOTO || last > Opcodes.RETURN)) {
      code.insertBefore(loop, passing(mark));
    }
  }

  private int add(Kind kind, Line line) {
    marks.add(new Mark(kind, line));
    return marks.size() - 1;
  }

  private static InsnList passing(int mark) {
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(mark));
    code.add(call("mark", "(I)V"));
    return code;
  }

  private static MethodInsnNode call(String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, SWITCHES, name, descriptor, false);
  }
}
