package tilejudge.language.java.warm;

import java.util.List;
import java.util.Map;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;
import tilejudge.language.java.guard.ClassSet;
import tilejudge.language.java.guard.Construction;
import tilejudge.language.java.runner.QuickMap;
import tilejudge.language.java.runner.QuickSet;

/**
 * Makes a program's new, empty hash maps and sets a {@link QuickMap} or {@link QuickSet}, unless it
 * could tell by asking for an object's class.
 */
final class HashTableStandIns {
  private static final Map<String, String> STAND_INS =
      Map.of(
          "java/util/HashMap", Type.getInternalName(QuickMap.class),
          "java/util/HashSet", Type.getInternalName(QuickSet.class));

  /** Each constructor that is offered, and its form with the number of the site. */
  private static final Map<String, String> CONSTRUCTORS = Map.of("()V", "(I)V", "(I)V", "(II)V");

  private HashTableStandIns() {}

  static void putIn(ClassSet classes, List<Handle> called) {
    if (called.stream().anyMatch(each -> each.getName().equals("getClass"))) {
      return;
    }
    int sites = 0;
    for (ClassNode type : classes.all()) {
      for (MethodNode method : type.methods) {
        for (Construction each : Construction.allIn(method)) {
          String standIn = STAND_INS.get(each.call().owner);
          String constructor = CONSTRUCTORS.get(each.call().desc);
          if (standIn != null && constructor != null) {
            each.redirectTo(standIn);
            each.call().desc = constructor;
            method.instructions.insertBefore(each.call(), new LdcInsnNode(sites++));
          }
        }
      }
    }
  }
}
