package tilejudge.language.java.fix.find;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import tilejudge.language.java.compile.Javac;
import tilejudge.language.java.compile.MemoryFiles;
import tilejudge.language.java.compile.Request;
import tilejudge.language.java.runner.JvmWatchdog;
import tilejudge.language.java.runner.Wire;

/** The worker that finds edits and compiles schemas, and the judge's side of each request. */
public final class EditWorker {
  /** Begins the name of each source, and so of the class that a compact source file declares. */
  static final String SOURCE = "Source__";

  private static final int FIND = 'f';
  private static final int COMPILE = 'c';

  private final Javac javac = new Javac();

  /** A run of javac, and where it puts its results. */
  private record Job(JavacTask task, MemoryFiles files, List<Compiled.Place> errors) {}

  private EditWorker() throws IOException {}

  /** Takes the judge's process id. */
  public static void main(String[] arguments) throws IOException {
    DataInputStream requests = Wire.openRequests();
    DataOutputStream replies = Wire.openReplies();
    JvmWatchdog.outliveNoJudge(arguments[0]);
    EditWorker worker = new EditWorker();
    replies.write(Wire.READY);
    replies.flush();
    for (int request; (request = requests.read()) >= 0; replies.flush()) {
      if (request == FIND) {
        worker.answer(Question.readFrom(requests)).writeTo(replies);
      } else {
        worker.build(Compilable.readFrom(requests)).writeTo(replies);
      }
    }
  }

  public static FoundEdits find(
      Question question, DataOutputStream requests, DataInputStream replies) throws IOException {
    requests.write(FIND);
    question.writeTo(requests);
    requests.flush();
    return FoundEdits.readFrom(replies);
  }

  public static Compiled compile(
      Compilable program, DataOutputStream requests, DataInputStream replies) throws IOException {
    requests.write(COMPILE);
    program.writeTo(requests);
    requests.flush();
    return Compiled.readFrom(replies);
  }

  /** The place in the list of the source with this name. Gives -1 for any other name. */
  public static int fileOf(String name) {
    return name.matches(SOURCE + "\\d{1,6}")
        ? Integer.parseInt(name.substring(SOURCE.length()))
        : -1;
  }

  private FoundEdits answer(Question question) throws IOException {
    Job job = jobOf(question.program());
    Iterable<? extends CompilationUnitTree> units = job.task.parse();
    job.task.analyze();
    if (!job.errors.isEmpty()) {
      return FoundEdits.NONE;
    }
    Code code =
        new Code(job.task, units, question.program().texts().subList(0, question.editable()));
    Edits edits = new Edits(code, question);
    List<Consumer<Node>> families =
        question.additions()
            ? List.of(
                new ClauseEdits(edits, question.shapes())::at,
                new WrapEdits(edits)::at,
                new InsertionEdits(edits)::at,
                new FormulaEdits(edits, question.shapes())::at,
                new TypeEdits(edits)::at)
            : List.of(
                new OperatorEdits(edits)::at,
                new ConstantEdits(edits)::at,
                new ValueEdits(edits)::at,
                new CallEdits(edits)::at,
                new OutputEdits(edits)::at,
                new StatementEdits(edits)::at,
                new LibraryEdits(edits)::at,
                new ReadingEdits(edits)::at,
                new LoopEdits(edits)::at,
                new FieldEdits(edits)::at,
                new CopyEdits(edits)::at,
                new EqualityEdits(edits)::at,
                new SwapEdits(edits)::at,
                new ClosingEdits(edits)::at,
                new ZeroEdits(edits)::at);
    for (Node node : code.nodes()) {
      if (edits.wantedAt(node)) {
        families.forEach(family -> family.accept(node));
      }
    }
    return new FoundEdits(
        edits.all(), edits.literals(), Sites.of(code), FormulaEdits.shapesOf(code));
  }

  private Compiled build(Compilable program) {
    Job job = jobOf(program);
    return new Compiled(
        job.task.call() ? job.files.output(List.of()).classes() : Map.of(), job.errors);
  }

  private Job jobOf(Compilable program) {
    Map<String, String> named = new LinkedHashMap<>();
    program.texts().forEach(text -> named.put(SOURCE + named.size(), text));
    Request request =
        new Request(
            named,
            List.copyOf(named.keySet()),
            Map.of(),
            program.library(),
            Runtime.version().feature());
    List<String> options = new ArrayList<>(program.allModules() ? List.of() : Javac.BASE_MODULE);
    // Linking each of a schema's string concatenations would take longer than running it.
    options.addAll(List.of("-XDstringConcat=inline", "-Xmaxerrs", "10000"));
    MemoryFiles files = javac.filesOf(request);
    List<Compiled.Place> errors = new ArrayList<>();
    Consumer<Diagnostic<? extends JavaFileObject>> record =
        error -> {
          int file = error.getSource() == null ? -1 : fileOf(error.getSource().getName());
          errors.add(new Compiled.Place(file, (int) error.getPosition()));
        };
    return new Job(javac.task(request, files, options, record), files, errors);
  }
}
