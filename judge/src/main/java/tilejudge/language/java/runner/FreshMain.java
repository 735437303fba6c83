package tilejudge.language.java.runner;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Arrays;

/** Runs a program once, on the JVM's own main thread and standard streams. */
public final class FreshMain {
  private FreshMain() {}

  /**
   * Takes the judge's process id, the files of the program, its ending and its input, and main's
   * own. In place of those, a teacher's program may have the files of a {@link ToolCall} and of
   * what it writes.
   */
  public static void main(String[] arguments) throws Throwable {
    Bytecode program;
    try (DataInputStream in = open(arguments[1])) {
      program = Bytecode.readFrom(in);
    }
    EndingRecorder recorder =
        new EndingRecorder(arguments[2], program.classes().keySet(), new ThreadCount());
    if (File.separatorChar != '/') {
      // Here stdin is a pipe, where one read may get only part of the input.
      System.setIn(new BufferedInputStream(new FileInputStream(arguments[3])));
    }
    String[] words =
        program.classes().containsKey(ToolCall.MARKER)
            ? beginCall(arguments[4], arguments[5])
            : Arrays.copyOfRange(arguments, 4, arguments.length);
    ClassLoader loader = new StudentLoader(program, null);
    Thread.currentThread().setContextClassLoader(loader);

    new JvmWatchdog(Long.parseLong(arguments[0]), recorder).start();
    // This fails if the judge died before the sandbox could be tied to its life.
    new FileOutputStream(FileDescriptor.out).write(Wire.READY);
    Thread.setDefaultUncaughtExceptionHandler(recorder);
    Runtime.getRuntime().addShutdownHook(recorder);
    program.runMain(loader, words);
  }

  private static String[] beginCall(String callFile, String writtenFile) throws IOException {
    // From JDK 21, System.in copies itself to a file by its descriptor, which a stand-in lacks.
    System.setIn(new BufferedInputStream(new DataInputStream(System.in)));
    try (DataInputStream in = open(callFile)) {
      String[] words = ToolDisk.begin(ToolCall.readFrom(in));
      Runtime.getRuntime().addShutdownHook(new DiskSaver(writtenFile));
      return words;
    }
  }

  /** A shutdown hook that puts what a teacher's program wrote in one real file. */
  private static final class DiskSaver extends Thread {
    private final String path;

    DiskSaver(String path) {
      this.path = path;
    }

    @Override
    public void run() {
      try (DataOutputStream out =
          new DataOutputStream(new BufferedOutputStream(new FileOutputStream(path)))) {
        ToolDisk.current.written().writeTo(out);
      } catch (IOException e) {
        // The judge finds the file cut short.
      }
    }
  }

  private static DataInputStream open(String path) throws IOException {
    return new DataInputStream(new BufferedInputStream(new FileInputStream(path)));
  }
}
