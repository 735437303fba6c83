package tilejudge.language.java.guard;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_NATIVE;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** One walk over a program that notes everything it can reach, whether or not it ever would. */
final class ReachAnalysis {
  /** What javac links calls with. A jar may have been made by anything. */
  private static final Set<String> BOOTSTRAPS =
      Set.of(
          "java/lang/invoke/LambdaMetafactory",
          "java/lang/invoke/StringConcatFactory",
          "java/lang/runtime/ObjectMethods",
          "java/lang/runtime/SwitchBootstraps");

  private final JdkMembers jdk;
  private final ClassSet classes;
  private final Resolver resolver;
  private final Map<String, String> unlisted = new LinkedHashMap<>();
  private Reach reach = Reach.PURE;
  private boolean needsRewriting;
  private boolean looksForFiles;

  /** The first mention of a file such as /dev/stdin, with its place. */
  private @Nullable String device;

  private String file = "";
  private int line;

  ReachAnalysis(JdkMembers jdk, ClassSet classes, Resolver resolver) {
    this.jdk = jdk;
    this.classes = classes;
    this.resolver = resolver;
    classes.all().forEach(this::visit);
    if (device != null && looksForFiles) {
      // Such files do exist in the OS sandbox, so "not found" would be a wrong verdict.
      reach = Reach.UNLISTED;
      unlisted.put(device, device);
    }
  }

  Reach reach() {
    return reach;
  }

  boolean needsRewriting() {
    return needsRewriting;
  }

  List<String> unlisted() {
    return List.copyOf(unlisted.values());
  }

  private void visit(ClassNode type) {
    file =
        type.sourceFile != null ? type.sourceFile : "the provided " + type.name.replace('/', '.');
    type.methods.forEach(this::visit);
    line = 0;
    if (!classes.find(type.superName).isPresent() && !jdk.lists(type.superName)) {
      note(Rule.UNLISTED, "a subclass of " + type.superName.replace('/', '.'));
    }
    if ((type.access & ACC_INTERFACE) == 0 && !type.superName.equals("java/lang/Object")) {
      interfaceMethods(type).forEach(this::visitInherited);
    }
  }

  private void visit(MethodNode method) {
    line = 0;
    if ((method.access & ACC_NATIVE) != 0) {
      note(Rule.UNLISTED, "the native method " + method.name);
    } else if (method.name.equals("finalize") && method.desc.equals("()V")) {
      // It would run during a later case.
      note(Rule.CONTAINED, method.name);
    }
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof LineNumberNode number) {
        line = number.line;
      } else if (instruction instanceof MethodInsnNode call) {
        use(Member.of(call));
      } else if (instruction instanceof FieldInsnNode field) {
        use(new Member(field.owner, field.name, field.desc));
      } else if (instruction instanceof LdcInsnNode load) {
        visitConstant(load.cst);
      } else if (instruction instanceof InvokeDynamicInsnNode site) {
        visit(site);
      }
    }
  }

  private void visit(InvokeDynamicInsnNode site) {
    if (!BOOTSTRAPS.contains(site.bsm.getOwner())) {
      note(Rule.UNLISTED, "a call linked by " + Member.of(site.bsm));
    }
    for (Object argument : site.bsmArgs) {
      visitConstant(argument);
      if (argument instanceof Handle handle && !MethodReferences.isLambda(site)) {
        visitInherited(Member.of(handle));
      }
    }
  }

  private void visitConstant(Object constant) {
    if (constant instanceof Handle handle) {
      use(Member.of(handle));
    } else if (constant instanceof ConstantDynamic dynamic) {
      if (!isCaseLabel(dynamic)) {
        visitConstant(dynamic.getBootstrapMethod());
      }
      for (int i = 0; i < dynamic.getBootstrapMethodArgumentCount(); i++) {
        visitConstant(dynamic.getBootstrapMethodArgument(i));
      }
    } else if (device == null && constant instanceof String text && namesDevice(text)) {
      // This character stands for a variable in a concatenation.
      device = here("the file " + text.replace("\1", "..."));
    }
  }

  /** How javac writes a primitive type or an enum's constant among patterns. */
  private static boolean isCaseLabel(ConstantDynamic dynamic) {
    Handle bootstrap = dynamic.getBootstrapMethod();
    return bootstrap.getOwner().equals("java/lang/invoke/ConstantBootstraps")
        && (bootstrap.getName().equals("primitiveClass") || namesEnumConstant(dynamic));
  }

  /** By plain calls of these two factories. */
  private static boolean namesEnumConstant(ConstantDynamic dynamic) {
    return dynamic.getBootstrapMethod().getName().equals("invoke")
        && dynamic.getBootstrapMethodArgumentCount() > 0
        && dynamic.getBootstrapMethodArgument(0) instanceof Handle factory
        && factory.getName().equals("of")
        && Set.of("java/lang/Enum$EnumDesc", "java/lang/constant/ClassDesc")
            .contains(factory.getOwner());
  }

  private static boolean namesDevice(String text) {
    return text.startsWith("/dev/")
        || text.startsWith("/proc/self/fd")
        || text.equals("/dev")
        || text.startsWith("dev/std");
  }

  private String here(String what) {
    return file + (line > 0 ? ":" + line : "") + ": " + what;
  }

  /** The methods that can be called on the class through an interface, as members of the class. */
  private List<Member> interfaceMethods(ClassNode type) {
    List<Member> methods = new ArrayList<>();
    for (String name : classes.lineage(type.name)) {
      classes
          .find(name)
          .filter(own -> (own.access & ACC_INTERFACE) != 0)
          .ifPresent(
              own -> own.methods.forEach(m -> methods.add(new Member(type.name, m.name, m.desc))));
      if (classes.find(name).isEmpty() && jdk.lists(name)) {
        for (Method method :
            JdkMembers.load(name)
                .filter(Class::isInterface)
                .map(Class::getMethods)
                .orElse(new Method[0])) {
          if (jdk.ruleFor(name, Member.of(method)) == Rule.PURE) {
            methods.add(new Member(type.name, method.getName(), Member.of(method).descriptor()));
          }
        }
      }
    }
    return methods;
  }

  /**
   * {@code class F extends File implements Deletable} reaches {@code File.delete} though no
   * instruction names it. With no instruction, there is nothing to rewrite either.
   */
  private void visitInherited(Member method) {
    Rule rule = resolver.ruleFor(method);
    note(rule.needsRewriting() ? Rule.UNLISTED : rule, "the inherited method " + method);
  }

  private void use(Member member) {
    Rule rule = resolver.ruleFor(member);
    if (rule != Rule.PURE) {
      note(rule, member.toString());
    }
  }

  private void note(Rule rule, String what) {
    needsRewriting |= rule.needsRewriting();
    looksForFiles |= rule == Rule.MISSING || rule == Rule.NOTHING;
    if (rule.reach().compareTo(reach) > 0) {
      reach = rule.reach();
    }
    if (rule == Rule.UNLISTED) {
      unlisted.putIfAbsent(what, here(what));
    }
  }
}
