package tilejudge.language.java.fix;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilejudge.language.edit.Trial;
import tilejudge.language.java.fix.trial.TrialMain;
import tilejudge.language.java.jvm.ClassPath;
import tilejudge.language.java.jvm.JvmLauncher;
import tilejudge.language.java.jvm.ProgramMemory;
import tilejudge.language.java.runner.Bytecode;
import tilejudge.language.java.runner.Wire;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.limits.Slowdown;
import tilejudge.sandbox.Conversation;
import tilejudge.sandbox.Usage;

/** The JVM that runs one submission's variants. It is replaced if one of them ends or blocks it. */
final class TrialJvm implements AutoCloseable {
  /** A program that counts its steps, with so many sites. */
  record Loadable(Bytecode program, int sites, List<Counting.Mark> marks) {}

  /**
   * How one variant did.
   *
   * @param passed for each mark, the steps that were left when it was last passed; 0 if it was not
   */
  record Reply(Trial trial, List<Long> passed) {}

  private static final ClassPath CODE =
      new ClassPath("trial", List.of(TrialMain.class.getPackage(), Wire.class.getPackage()));

  /** In steps: what a run costs beside its own, each character of input, and a lost JVM. */
  private static final long A_RUN = 2_500;

  private static final long A_CHARACTER = 4;
  private static final long A_JVM = 100_000_000;

  /** A JVM takes far longer to end a call by an exception than to make it. */
  private static final long AN_UNWOUND_CALL = 8;

  /** Steps are not counted inside the JDK, so CPU time is the backstop. It is many times enough. */
  private static final Duration SPARE_TIME = Slowdown.of(Duration.ofSeconds(3));

  /** A program that keeps ending its JVM is not given one for every run. */
  private static final int MOST_LOST_JVMS = 4;

  private static final int MOST_NANOS_A_STEP = 500;
  private static final long MOST_STEPS_A_REQUEST = 4_000_000;

  private final JvmLauncher jvms;
  private final Limits limits;
  private @Nullable Conversation jvm;
  private @Nullable Loadable loaded;
  private long work;
  private int lostJvms;

  /** Begins to start it. */
  TrialJvm(JvmLauncher jvms, Limits limits) {
    this.jvms = jvms;
    this.limits = limits;
    started();
  }

  private Conversation started() {
    if (jvm == null) {
      // As young a generation as in a warm JVM, beside as old a one as in a fresh JVM.
      Size young = ProgramMemory.youngForManyRuns(limits);
      Size heap = limits.heap().plus(young);
      List<String> arguments =
          new ArrayList<>(new ProgramMemory(heap, young, limits.stack()).options());
      Collections.addAll(
          arguments,
          "-DONLINE_JUDGE=true",
          // A schema's methods are huge, and each is used for too short a time to optimise.
          "-XX:TieredStopAtLevel=1",
          "-XX:-DontCompileHugeMethods",
          "-XX:-StackTraceInThrowable",
          TrialMain.class.getName(),
          jvms.sandbox().lifeline(),
          Long.toString(young.bytes()));
      jvm = jvms.converse(CODE, arguments, heap.plus(limits.stack()).plus(Size.megabytes(384)));
    }
    return jvm;
  }

  long work() {
    return work;
  }

  List<Reply> run(Loadable code, List<List<Schema.Switch>> variants, String input, long steps) {
    long overhead = A_RUN + A_CHARACTER * input.length();
    int atOnce = (int) Math.max(1, MOST_STEPS_A_REQUEST / (steps + overhead));
    List<Reply> replies = new ArrayList<>();
    while (replies.size() < variants.size() && lostJvms < MOST_LOST_JVMS) {
      int end = Math.min(variants.size(), replies.size() + atOnce);
      List<List<Schema.Switch>> some = variants.subList(replies.size(), end);
      Conversation.Answer<Boolean> answer =
          started()
              .ask(
                  SPARE_TIME.plusNanos(some.size() * (steps + overhead) * MOST_NANOS_A_STEP),
                  (requests, results) -> {
                    send(code, some, input, steps, requests);
                    while (replies.size() < end) {
                      replies.add(receive(code, steps, results));
                    }
                    return true;
                  });
      if (answer.reply() == null) {
        close();
        work += A_JVM;
        lostJvms++;
        if (replies.size() < end) {
          replies.add(lost(code, answer.usage().excess() == Usage.Excess.CPU ? steps : 0));
        }
      }
    }
    while (replies.size() < variants.size()) {
      replies.add(lost(code, steps));
    }
    replies.forEach(reply -> work += overhead + reply.trial.steps());
    return replies;
  }

  /** One that ran for too long inside the JDK has used up its steps, and any other has crashed. */
  private static Reply lost(Loadable code, long steps) {
    Trial trial =
        new Trial(steps > 0 ? Trial.Ending.OUT_OF_STEPS : Trial.Ending.CRASHED, "", steps);
    return new Reply(trial, Collections.nCopies(code.marks.size(), 0L));
  }

  @SuppressWarnings("ReferenceEquality") // Comparing whole programs would cost more than it saves.
  private void send(
      Loadable code,
      List<List<Schema.Switch>> variants,
      String input,
      long steps,
      DataOutputStream requests)
      throws IOException {
    requests.writeBoolean(loaded != code);
    if (loaded != code) {
      code.program.writeTo(requests);
      requests.writeInt(code.sites);
      requests.writeInt(code.marks.size());
      loaded = code;
    }
    Wire.writeText(requests, input);
    requests.writeLong(steps);
    requests.writeInt(variants.size());
    for (List<Schema.Switch> switches : variants) {
      requests.writeInt(switches.size());
      for (Schema.Switch each : switches) {
        requests.writeInt(each.site());
        requests.writeInt(each.copy());
      }
    }
    requests.flush();
  }

  /** A program that only the OS sandbox holds can write to this pipe, so nothing is trusted. */
  private Reply receive(Loadable code, long allowed, DataInputStream in) throws IOException {
    Trial.Ending ending =
        switch (in.readByte()) {
          case TrialMain.FINISHED -> Trial.Ending.FINISHED;
          case TrialMain.OUT_OF_STEPS -> Trial.Ending.OUT_OF_STEPS;
          default -> Trial.Ending.CRASHED;
        };
    long steps = Math.max(0, Math.min(in.readLong(), allowed + A_JVM));
    work += AN_UNWOUND_CALL * Math.max(0, Math.min(in.readLong(), steps));
    Trial trial = new Trial(ending, text(in), steps);
    List<Long> passed = new ArrayList<>();
    while (passed.size() < code.marks.size()) {
      passed.add(in.readLong());
    }
    return new Reply(trial, passed);
  }

  private static String text(DataInputStream in) throws IOException {
    int length = in.readInt();
    if (length < 0 || length > TrialMain.MOST_BYTES) {
      throw new IOException("not a reply");
    }
    return new String(in.readNBytes(length), UTF_8);
  }

  @Override
  public void close() {
    if (jvm != null) {
      jvm.close();
    }
    jvm = null;
    loaded = null;
  }
}
