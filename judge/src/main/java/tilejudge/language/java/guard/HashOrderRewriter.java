package tilejudge.language.java.guard;

import static tilejudge.language.java.guard.Rewriter.hook;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import tilejudge.language.java.runner.IdentityHashes;

/**
 * Makes hash tables keep the same order in every JVM, warm or fresh: each object that the program
 * makes is given its identity hash code at once, by {@link IdentityHashes}.
 */
final class HashOrderRewriter {
  private final ClassSet classes;
  private int lambdas;

  private HashOrderRewriter(ClassSet classes) {
    this.classes = classes;
  }

  static void rewrite(ClassSet classes) {
    HashOrderRewriter rewriter = new HashOrderRewriter(classes);
    for (ClassNode type : classes.all()) {
      MethodReferences.toCalls(type, rewriter::needsCall);
      for (MethodNode method : type.methods) {
        rewriter.rewrite(type, method);
      }
    }
    ClassNode marker = new ClassNode();
    marker.visit(
        Opcodes.V17, 0, IdentityHashes.MARKER.replace('.', '/'), null, "java/lang/Object", null);
    classes.add(marker);
  }

  private boolean needsCall(Handle target) {
    return classes.find(target.getOwner()).isEmpty()
        && (target.getTag() == Opcodes.H_NEWINVOKESPECIAL
            || HashOrderAnalysis.isShuffled(Member.of(target))
            || resultHook(target.getOwner(), Type.getReturnType(target.getDesc())).size() > 0);
  }

  private void rewrite(ClassNode type, MethodNode method) {
    // These run once for a whole warm JVM, so they must not advance the count.
    boolean listsConstants =
        (type.access & Opcodes.ACC_ENUM) != 0 && List.of("values", "$values").contains(method.name);
    // For each new object's constructor, whether a copy of the object will be left on the stack.
    Map<MethodInsnNode, Boolean> copied = new HashMap<>();
    Construction.allIn(method)
        .forEach(
            each ->
                copied.put(each.call(), each.allocation().getNext().getOpcode() == Opcodes.DUP));
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call && call.name.equals("<init>")) {
        method.instructions.insert(call, afterConstructor(call.owner, copied.get(call)));
      } else if (!listsConstants) {
        method.instructions.insert(instruction, after(instruction));
      }
    }
  }

  /**
   * The program's own objects are dealt with as soon as the JDK's part of them is made, before
   * their constructors can put them in a table. {@code copied} is null for {@code super(...)}.
   */
  private InsnList afterConstructor(String owner, @Nullable Boolean copied) {
    InsnList code = new InsnList();
    if (classes.find(owner).isPresent()) {
      return code;
    } else if (copied != null) {
      return copied ? onCopy("hashNew") : code;
    }
    code.add(new VarInsnNode(Opcodes.ALOAD, 0));
    code.add(
        hook(
            owner.equals("java/lang/Enum") ? "hashConstants" : "hashNew", "(Ljava/lang/Object;)V"));
    return code;
  }

  private InsnList after(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    InsnList code = new InsnList();
    if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY) {
      return onCopy("hashNew");
    } else if (opcode == Opcodes.MULTIANEWARRAY) {
      return onCopy("hashNewArrays");
    } else if (opcode == Opcodes.GETSTATIC && instruction instanceof FieldInsnNode field) {
      return resultHook(field.owner, Type.getType(field.desc));
    } else if (instruction instanceof MethodInsnNode call) {
      Type result = Type.getReturnType(call.desc);
      if (!HashOrderAnalysis.isShuffled(Member.of(call))) {
        return call.name.equals("clone") && result.getSort() == Type.OBJECT
            ? onCopy("hashNew")
            : resultHook(call.owner, result);
      }
      code.add(hook("inFixedOrder", Type.getMethodDescriptor(result, result)));
    } else if (instruction instanceof InvokeDynamicInsnNode site
        && MethodReferences.isLambda(site)) {
      if (Type.getArgumentCount(site.desc) > 0) {
        return onCopy("hashNew");
      }
      code.add(new InsnNode(Opcodes.DUP));
      code.add(new LdcInsnNode(++lambdas));
      code.add(hook("hashLambda", "(Ljava/lang/Object;I)V"));
    }
    return code;
  }

  /** For arrays and enum constants that come out of the JDK. */
  private InsnList resultHook(String owner, Type result) {
    Type element = result.getSort() == Type.ARRAY ? result.getElementType() : result;
    if (classes.find(owner).isPresent()) {
      return new InsnList();
    } else if (element.getSort() == Type.OBJECT
        && JdkMembers.load(element.getInternalName()).filter(Class::isEnum).isPresent()) {
      return onCopy("hashConstants");
    }
    return result.getSort() == Type.ARRAY ? onCopy("hashNew") : new InsnList();
  }

  private static InsnList onCopy(String name) {
    InsnList code = new InsnList();
    code.add(new InsnNode(Opcodes.DUP));
    code.add(hook(name, "(Ljava/lang/Object;)V"));
    return code;
  }
}
