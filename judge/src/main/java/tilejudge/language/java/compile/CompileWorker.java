package tilejudge.language.java.compile;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import tilejudge.language.java.runner.JvmWatchdog;
import tilejudge.language.java.runner.Wire;

/**
 * The worker's side of {@link Compiler}: answers requests from stdin until there are no more. A
 * reply starts with whether there was enough memory and stack for it.
 */
public final class CompileWorker {
  static final int COMPILE = 1;
  static final int OUTLINE = 2;
  static final int SIGNATURES = 3;

  private CompileWorker() {}

  /** Takes the judge's process id. */
  public static void main(String[] arguments) throws IOException {
    DataInputStream requests = Wire.openRequests();
    DataOutputStream replies = Wire.openReplies();
    JvmWatchdog.outliveNoJudge(arguments[0]);
    Javac javac = new Javac();
    replies.write(Wire.READY);
    replies.flush();
    javac.practise();
    for (int job; (job = requests.read()) >= 0; ) {
      Request request = Request.readFrom(requests);
      try {
        if (job == COMPILE) {
          Output output = javac.compile(request);
          replies.writeBoolean(true);
          Output.write(replies, output);
        } else if (job == SIGNATURES) {
          List<Signature> signatures = javac.signatures(request);
          replies.writeBoolean(true);
          Frames.writeList(replies, signatures, Signature::write);
        } else {
          List<Outline> outlines = javac.outline(request);
          replies.writeBoolean(true);
          Frames.writeList(replies, outlines, Outline::write);
        }
      } catch (RuntimeException | VirtualMachineError failure) {
        if (Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
            .noneMatch(VirtualMachineError.class::isInstance)) {
          // Not the student's fault, so it must not look like a compile error.
          throw failure;
        }
        replies.writeBoolean(false);
      }
      replies.flush();
    }
  }
}
