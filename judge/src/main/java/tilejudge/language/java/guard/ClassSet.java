package tilejudge.language.java.guard;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A program's classes, parsed so that they can be read and changed. Names are internal ones. */
public final class ClassSet {
  private final Map<String, ClassNode> types = new LinkedHashMap<>();

  public ClassSet(Map<String, byte[]> classFiles) {
    for (byte[] bytes : classFiles.values()) {
      ClassNode type = new ClassNode();
      new ClassReader(bytes).accept(type, 0);
      add(type);
    }
  }

  public void add(ClassNode type) {
    types.put(type.name, type);
  }

  public Collection<ClassNode> all() {
    return types.values();
  }

  /** Empty for a class of the JDK. */
  public Optional<ClassNode> find(String name) {
    return Optional.ofNullable(types.get(name));
  }

  /**
   * The class and its supertypes, in the order that the JVM looks for a method: superclasses, then
   * interfaces. A JDK type is included, but not followed further.
   */
  public Set<String> lineage(String name) {
    Set<String> lineage = new LinkedHashSet<>();
    Deque<String> interfaces = new ArrayDeque<>();
    lineage.add(name);
    for (ClassNode type = types.get(name); type != null; type = types.get(type.superName)) {
      lineage.add(type.superName);
      interfaces.addAll(type.interfaces);
    }
    for (String next; (next = interfaces.poll()) != null; ) {
      if (lineage.add(next)) {
        find(next).ifPresent(type -> interfaces.addAll(type.interfaces));
      }
    }
    return lineage;
  }

  /** The methods that its code calls, or names in a method reference. */
  public List<Handle> calledMembers() {
    List<Handle> called = new ArrayList<>();
    for (ClassNode type : all()) {
      for (MethodNode method : type.methods) {
        for (AbstractInsnNode instruction : method.instructions) {
          if (instruction instanceof MethodInsnNode call) {
            called.add(
                new Handle(Opcodes.H_INVOKEVIRTUAL, call.owner, call.name, call.desc, call.itf));
          } else if (instruction instanceof InvokeDynamicInsnNode site) {
            for (Object argument : site.bsmArgs) {
              if (argument instanceof Handle member) {
                called.add(member);
              }
            }
          }
        }
      }
    }
    return called;
  }

  public static boolean declares(ClassNode type, String name, String descriptor) {
    return descriptor.startsWith("(")
        ? type.methods.stream().anyMatch(m -> m.name.equals(name) && m.desc.equals(descriptor))
        : type.fields.stream().anyMatch(f -> f.name.equals(name) && f.desc.equals(descriptor));
  }

  /**
   * Class files by binary name. Frames are kept as they are, so a change must add no branch. Throws
   * {@link IndexOutOfBoundsException} if a change made a method or class too large.
   */
  public Map<String, byte[]> toClassFiles() {
    Map<String, byte[]> classFiles = new LinkedHashMap<>();
    for (ClassNode type : all()) {
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      type.accept(writer);
      classFiles.put(type.name.replace('/', '.'), writer.toByteArray());
    }
    return classFiles;
  }
}
