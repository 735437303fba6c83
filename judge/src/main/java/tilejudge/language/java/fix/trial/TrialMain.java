package tilejudge.language.java.fix.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import tilejudge.language.java.runner.Bytecode;
import tilejudge.language.java.runner.EarlyCollection;
import tilejudge.language.java.runner.JvmWatchdog;
import tilejudge.language.java.runner.ReusedProgram;
import tilejudge.language.java.runner.Wire;

/**
 * Runs variants of one program, each for a counted number of steps. A request is a new program or
 * none, an input, the steps, and the switches of each variant. Each variant gets a reply of its
 * own. Replies that wait are sent after a moment, so that the judge knows which variant it was if
 * the JVM has to be ended.
 */
public final class TrialMain {
  public static final int FINISHED = 0;
  public static final int CRASHED = 1;
  public static final int OUT_OF_STEPS = 2;

  /** A variant that prints more is taken to have crashed. */
  public static final int MOST_BYTES = 4 << 20;

  private static final int MOST_MILLIS_UNSENT = 100;

  static Sink output = new Sink();

  private final ReusedProgram program;

  private TrialMain(Bytecode program) throws ReflectiveOperationException {
    this.program = new ReusedProgram(program, Switches.class.getName());
  }

  /** Takes the judge's process id, and the bytes of the young generation. */
  public static void main(String[] arguments) {
    DataInputStream requests = Wire.openRequests();
    DataOutputStream replies = Wire.openReplies();
    try {
      JvmWatchdog.outliveNoJudge(arguments[0]);
      replies.write(Wire.READY);
      replies.flush();
      Thread sender = new Thread(() -> keepSending(replies));
      sender.setDaemon(true);
      sender.start();
      EarlyCollection garbage = new EarlyCollection(Long.parseLong(arguments[1]));
      for (TrialMain current = null; ; ) {
        if (requests.readBoolean() || current == null) {
          current = new TrialMain(Bytecode.readFrom(requests));
          Switches.chosen = new int[requests.readInt()];
          Switches.passed = new long[requests.readInt()];
        }
        current.serve(requests, replies, garbage);
        replies.flush();
      }
    } catch (Throwable noMoreRequestsOrTrouble) {
      Runtime.getRuntime().halt(0);
    }
  }

  private static void keepSending(DataOutputStream replies) {
    try {
      while (true) {
        Thread.sleep(MOST_MILLIS_UNSENT);
        replies.flush();
      }
    } catch (IOException | InterruptedException judgeHasGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  private void serve(DataInputStream requests, DataOutputStream replies, EarlyCollection garbage)
      throws IOException, ReflectiveOperationException {
    byte[] input = Wire.readBytes(requests);
    long steps = requests.readLong();
    int[][] variants = new int[requests.readInt()][];
    for (int i = 0; i < variants.length; i++) {
      variants[i] = new int[2 * requests.readInt()];
      for (int j = 0; j < variants[i].length; j++) {
        variants[i][j] = requests.readInt();
      }
    }
    for (int[] switches : variants) {
      Arrays.fill(Switches.chosen, 0);
      Arrays.fill(Switches.passed, 0);
      for (int j = 0; j < switches.length; j += 2) {
        Switches.chosen[switches[j]] = switches[j + 1];
      }
      reply(run(input, steps), steps, replies);
      program.reset();
      garbage.afterCase();
    }
  }

  /** Gives whether main returned. */
  private boolean run(byte[] input, long steps) {
    output = new Sink();
    System.setIn(new ByteArrayInputStream(input));
    System.setOut(new PrintStream(output, false, UTF_8));
    System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));

    Switches.exitCode = null;
    Switches.stepsLeft = steps;
    Switches.openCalls = 0;
    try {
      program.run(new String[0]);
      return true;
    } catch (Throwable crashOrStop) {
      return false;
    }
  }

  private void reply(boolean returned, long steps, DataOutputStream replies) throws IOException {
    Integer exitCode = Switches.exitCode;
    int ending;
    if (exitCode != null) {
      ending = exitCode == 0 ? FINISHED : CRASHED;
    } else {
      ending = Switches.stepsLeft < 0 ? OUT_OF_STEPS : returned ? FINISHED : CRASHED;
    }
    replies.write(ending);
    replies.writeLong(steps - Switches.stepsLeft);
    replies.writeLong(Switches.openCalls);
    Wire.writeBytes(replies, ending == FINISHED ? output.bytes.toByteArray() : new byte[0]);
    for (long left : Switches.passed) {
      replies.writeLong(left);
    }
  }

  /** Counts a step for each byte. */
  static final class Sink extends OutputStream {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] values, int offset, int length) {
      if (bytes.size() + length > MOST_BYTES) {
        Switches.exit(1);
      }
      Switches.spend(length);
      if (Switches.exitCode == null) {
        bytes.write(values, offset, length);
      }
    }
  }
}
