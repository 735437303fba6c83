package tilejudge.language.java.fix;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Sets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import tilejudge.language.SourceFile;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Line;
import tilejudge.language.edit.Literal;
import tilejudge.language.edit.Trace;
import tilejudge.language.edit.Trial;
import tilejudge.language.edit.Variants;
import tilejudge.language.edit.Workbench;
import tilejudge.language.java.fix.TrialJvm.Loadable;
import tilejudge.language.java.fix.find.Code;
import tilejudge.language.java.fix.find.Compilable;
import tilejudge.language.java.fix.find.Compiled;
import tilejudge.language.java.fix.find.EditWorker;
import tilejudge.language.java.fix.find.FoundEdits;
import tilejudge.language.java.fix.find.Question;
import tilejudge.language.java.fix.find.Site;
import tilejudge.language.java.guard.ClassSet;
import tilejudge.language.java.runner.Bytecode;

/** The workbench of one Java program. */
final class JavaWorkbench implements Workbench {
  /** In steps: what it costs to compile at all, and each character. */
  private static final long A_COMPILATION = 1_000_000;

  private static final long A_CHARACTER = 60;

  /** Of copied source in one schema. A method's bytecode may not pass 64 KB. */
  private static final int MOST_CHARACTERS = 40_000;

  private final Workbenches shared;
  private final TrialJvm jvm;
  private final String mainClass;
  private Provided provided;
  private final Map<List<String>, List<Site>> sites = new HashMap<>();
  private @Nullable List<String> borrowed;

  private boolean allModules;

  private long work;

  JavaWorkbench(Workbenches shared, TrialJvm jvm, String mainClass, Provided provided) {
    this.shared = shared;
    this.jvm = jvm;
    this.mainClass = mainClass;
    this.provided = provided;
  }

  @Override
  public Optional<Tracer> tracer(List<SourceFile> sources) {
    Compiled compiled = javac(textsOf(sources));
    if (compiled.classes().isEmpty() && sites.isEmpty()) {
      allModules = true;
      compiled = javac(textsOf(sources));
    }
    if (compiled.classes().isEmpty() && sites.isEmpty() && !provided.isNone()) {
      provided = provided.besideMain(mainClass);
      compiled = javac(textsOf(sources));
    }
    return loadable(compiled, 0, sources.size())
        .map(code -> (input, steps) -> trace(code, input, steps));
  }

  private Trace trace(Loadable code, String input, long steps) {
    TrialJvm.Reply reply = jvm.run(code, List.of(List.of()), input, steps).get(0);
    List<Long> passed = reply.passed();
    Set<Line> missed = new HashSet<>();
    Set<Line> reached = new HashSet<>();
    Line endless = null;
    for (int i = 0; i < passed.size(); i++) {
      Counting.Mark mark = code.marks().get(i);
      if (mark.kind() == Counting.Kind.LINE) {
        (passed.get(i) == 0 ? missed : reached).add(mark.line());
      } else if (mark.kind() == Counting.Kind.LOOP_ENTRY && passed.get(i) > steps / 2) {
        // Not entered in the second half of the run, and still turning then.
        endless = passed.get(i + 1) > 0 && passed.get(i + 1) < steps / 2 ? mark.line() : endless;
      }
    }
    missed.removeAll(reached);
    boolean stopped = reply.trial().ending() == Trial.Ending.OUT_OF_STEPS;
    return new Trace(reply.trial(), missed, stopped ? endless : null);
  }

  @Override
  public Survey slips(List<SourceFile> sources, Set<Line> missed) {
    FoundEdits found = find(sources, false, missed, List.of());
    return new Survey(found.edits(), found.literals());
  }

  @Override
  public List<Edit> additions(
      List<SourceFile> sources, Set<Line> missed, List<SourceFile> solution) {
    if (borrowed == null) {
      borrowed =
          solution.isEmpty() ? List.of() : find(solution, false, Set.of(), List.of()).shapes();
    }
    return find(sources, true, missed, borrowed).edits();
  }

  private FoundEdits find(
      List<SourceFile> sources, boolean additions, Set<Line> missed, List<String> shapes) {
    Question question =
        new Question(charged(textsOf(sources)), sources.size(), additions, missed, shapes);
    FoundEdits found =
        shared
            .ask((requests, replies) -> EditWorker.find(question, requests, replies))
            .orElse(FoundEdits.NONE);
    sites.put(textsOf(sources), found.sites());
    return found;
  }

  @Override
  public String quote(String value, Literal old) {
    return Code.quote(
        value, old.place().text().startsWith("'") && value.length() == 1 ? '\'' : '"');
  }

  @Override
  public Iterator<Variants> compile(List<SourceFile> sources, List<Edit> edits) {
    Deque<List<Edit>> waiting = new ArrayDeque<>(List.of(edits));
    return new AbstractIterator<>() {
      @Override
      protected @Nullable Variants computeNext() {
        while (!waiting.isEmpty()) {
          Optional<Variants> made = compileFirst(sources, waiting);
          if (made.isPresent()) {
            return made.get();
          }
        }
        return endOfData();
      }
    };
  }

  /** Compiles what it can of the first list of edits, and puts back what needs another try. */
  private Optional<Variants> compileFirst(List<SourceFile> sources, Deque<List<Edit>> waiting) {
    List<Edit> edits = waiting.removeFirst();
    if (edits.size() == 1) {
      Edit only = edits.get(0);
      return loadable(javac(textsOf(only.applyTo(sources))), 0, 0)
          .map(code -> new Switched(code, edits, edit -> List.of()));
    }
    List<Site> places = sites.getOrDefault(textsOf(sources), List.of());
    Schema schema = new Schema(textsOf(sources), places);
    List<Edit> taken = new ArrayList<>();
    for (int i = 0; i < edits.size(); i++) {
      if (schema.size() > MOST_CHARACTERS) {
        waiting.addFirst(edits.subList(i, edits.size()));
        break;
      } else if (schema.add(edits.get(i))) {
        taken.add(edits.get(i));
      } else {
        waiting.addLast(List.of(edits.get(i)));
      }
    }
    if (taken.isEmpty()) {
      return Optional.empty();
    }
    List<String> texts = schema.write();
    texts.add(Schema.STUB);
    Compiled compiled = javac(texts);
    Optional<Loadable> code = loadable(compiled, places.size(), 0);
    if (code.isEmpty()) {
      retry(taken, schema, compiled.errors()).forEach(waiting::addFirst);
    }
    return code.map(made -> new Switched(made, taken, schema::switchesOf));
  }

  /** Without the edits that the errors are in. If they are in none, the sites are halved. */
  private static List<List<Edit>> retry(
      List<Edit> edits, Schema schema, List<Compiled.Place> errors) {
    Set<Edit> refused = Sets.newIdentityHashSet();
    errors.forEach(error -> schema.editAt(error.file(), error.offset()).ifPresent(refused::add));
    if (!refused.isEmpty()) {
      return List.of(edits.stream().filter(edit -> !refused.contains(edit)).toList());
    }
    Function<Edit, Integer> siteOf = edit -> schema.switchesOf(edit).get(0).site();
    List<Integer> used = edits.stream().map(siteOf).distinct().sorted().toList();
    int middle = used.get(used.size() / 2);
    return used.size() == 1
        ? List.of()
        : List.copyOf(
            edits.stream()
                .collect(Collectors.partitioningBy(edit -> siteOf.apply(edit) < middle))
                .values());
  }

  private Compiled javac(List<String> own) {
    Compilable program = charged(own);
    return shared
        .ask((requests, replies) -> EditWorker.compile(program, requests, replies))
        .orElse(new Compiled(Map.of(), List.of()));
  }

  /** Counts the work of compiling these, and gives them with the provided ones. */
  private Compilable charged(List<String> own) {
    List<String> texts = Stream.concat(own.stream(), provided.texts().stream()).toList();
    work += A_COMPILATION + A_CHARACTER * texts.stream().mapToLong(String::length).sum();
    return new Compilable(texts, provided.library(), allModules);
  }

  /** The lines of the first {@code traced} sources are marked. */
  private Optional<Loadable> loadable(Compiled compiled, int siteCount, int traced) {
    Map<String, byte[]> classes = new TreeMap<>(provided.library());
    classes.putAll(compiled.classes());
    // The class of a compact source file has that file's name, which is another here.
    String start =
        classes.containsKey(mainClass)
            ? mainClass
            : classes.keySet().stream()
                .filter(name -> EditWorker.fileOf(name) >= 0)
                .findFirst()
                .orElse(mainClass);
    byte[] main = classes.get(start);
    if (main == null || compiled.classes().isEmpty()) {
      return Optional.empty();
    }
    ClassNode outline = new ClassNode();
    new ClassReader(main).accept(outline, ClassReader.SKIP_CODE);
    boolean takesArguments =
        !ClassSet.declares(outline, "main", "()V")
            || ClassSet.declares(outline, "main", "([Ljava/lang/String;)V");
    try {
      return shared
          .guarded(new Bytecode(classes, start, takesArguments), !provided.isNone())
          .map(guarded -> new Counting(guarded, traced))
          .map(counting -> new Loadable(counting.program(), siteCount, counting.marks()));
    } catch (IndexOutOfBoundsException tooLarge) {
      return Optional.empty();
    }
  }

  private static List<String> textsOf(List<SourceFile> sources) {
    return sources.stream().map(SourceFile::text).toList();
  }

  @Override
  public long work() {
    return work + jvm.work();
  }

  @Override
  public void close() {
    jvm.close();
  }

  private final class Switched implements Variants {
    private final Loadable code;
    private final List<Edit> edits;
    private final Function<Edit, List<Schema.Switch>> switches;

    Switched(Loadable code, List<Edit> edits, Function<Edit, List<Schema.Switch>> switches) {
      this.code = code;
      this.edits = edits;
      this.switches = switches;
    }

    @Override
    public List<Edit> edits() {
      return edits;
    }

    @Override
    public List<Trial> run(List<List<Edit>> choices, String input, long steps) {
      List<List<Schema.Switch>> variants = new ArrayList<>();
      for (List<Edit> choice : choices) {
        List<Schema.Switch> on = new ArrayList<>();
        choice.forEach(edit -> on.addAll(switches.apply(edit)));
        variants.add(on);
      }
      return jvm.run(code, variants, input, steps).stream().map(TrialJvm.Reply::trial).toList();
    }
  }
}
