package tilejudge.language.java.runner;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Runs one pure program on case after case. It reads the program and then each input from stdin,
 * and writes a {@link WarmReply} for each to stdout. Pure code cannot reach either pipe, nor the
 * thread that it runs on. For a teacher's program, a {@link ToolCall} follows each input, and what
 * it wrote follows each reply.
 */
public final class WarmMain {
  /**
   * Compiled frames are up to 7 times smaller, so a warm JVM must overflow well before a fresh one.
   */
  public static final int STACK_SHARE = 16;

  /** In bytes. A JVM may give more than is asked for below this. */
  public static final long SMALLEST_STACK = 256 * 1024;

  private final Bytecode program;
  private final ReusedProgram reused;

  private WarmMain(Bytecode program) throws ReflectiveOperationException {
    this.program = program;
    this.reused = new ReusedProgram(program, null);
  }

  /** The judge's side of a case, which may print so many bytes. */
  public static void writeCase(DataOutputStream requests, String input, long mostBytes)
      throws IOException {
    Wire.writeText(requests, input);
    requests.writeInt(Math.toIntExact(mostBytes));
  }

  /** Takes the judge's process id, and the bytes of the young generation. */
  public static void main(String[] arguments) {
    DataInputStream requests = Wire.openRequests();
    DataOutputStream replies = Wire.openReplies();
    try {
      JvmWatchdog.outliveNoJudge(arguments[0]);
      replies.write(Wire.READY);
      replies.flush();
      WarmMain runner = new WarmMain(Bytecode.readFrom(requests));
      boolean isTool = runner.program.classes().containsKey(ToolCall.MARKER);
      EarlyCollection garbage = new EarlyCollection(Long.parseLong(arguments[1]));
      while (true) {
        byte[] input = Wire.readBytes(requests);
        WarmCase current = new WarmCase(requests.readInt());
        current.connect(input);
        runner.run(current, isTool ? ToolCall.readFrom(requests) : null).writeTo(replies);
        if (isTool) {
          ToolDisk.current.written().writeTo(replies);
        }
        replies.flush();
        garbage.afterCase();
      }
    } catch (Throwable noMoreCasesOrTrouble) {
      WarmCase.giveUp();
    }
  }

  private WarmReply run(WarmCase current, @Nullable ToolCall call)
      throws ReflectiveOperationException {
    String[] words = call == null ? new String[0] : ToolDisk.begin(call);
    try {
      reused.run(words);
    } catch (Throwable thrown) {
      current.crashed(thrown, program.classes().keySet());
    }
    WarmReply reply = current.reply();
    reused.reset();
    return reply;
  }
}
