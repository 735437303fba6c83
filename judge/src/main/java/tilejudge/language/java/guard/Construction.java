package tilejudge.language.java.guard;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** The two instructions that make one object: its {@code new}, and the call of its constructor. */
public record Construction(TypeInsnNode allocation, MethodInsnNode call) {
  /** A call of {@code super(...)} or {@code this(...)} is none of them. */
  public static List<Construction> allIn(MethodNode method) {
    List<Construction> all = new ArrayList<>();
    Deque<TypeInsnNode> unbuilt = new ArrayDeque<>();
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
        unbuilt.push(made);
      } else if (instruction instanceof MethodInsnNode call
          && call.name.equals("<init>")
          && !unbuilt.isEmpty()
          && unbuilt.element().desc.equals(call.owner)) {
        all.add(new Construction(unbuilt.pop(), call));
      }
    }
    return all;
  }

  /** Makes it an object of a subclass, given by its internal name. */
  public void redirectTo(String subclass) {
    allocation.desc = subclass;
    call.owner = subclass;
  }
}
