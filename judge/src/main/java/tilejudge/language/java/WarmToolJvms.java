package tilejudge.language.java;

import java.lang.ref.Cleaner;
import java.time.Duration;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;
import tilejudge.language.java.runner.Bytecode;
import tilejudge.language.java.runner.ToolCall;
import tilejudge.language.java.runner.WarmMain;
import tilejudge.language.java.runner.WarmReply;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.sandbox.Conversation;
import tilejudge.sandbox.SandboxException;

/**
 * The warm JVMs of one pure teacher's program: one for each thread that calls it at once. They end
 * with the sandbox, or once the program is no longer referred to. Thread-safe.
 */
final class WarmToolJvms {
  /** Small, since each JVM stays and in time touches all of it. What needs more runs fresh. */
  private static final Limits WARM = Limits.DEFAULT.withHeap(Size.megabytes(128));

  private static final Size LARGEST_CALL = Size.megabytes(16);

  /** A call that takes more than this share of its limit is left to a fresh JVM. */
  private static final int TIME_SHARE = 10;

  private static final Cleaner CLEANER = Cleaner.create();

  private record Reply(WarmReply ending, ToolCall.Written written) {}

  private final StudentJvms studentJvms;
  private final Bytecode program;

  /** Each has the program already. The warmest is first. */
  private final Deque<Conversation> idle;

  WarmToolJvms(StudentJvms studentJvms, Bytecode program) {
    this.studentJvms = studentJvms;
    this.program = program;
    Deque<Conversation> jvms = new ConcurrentLinkedDeque<>();
    idle = jvms;
    CLEANER.register(this, () -> jvms.forEach(Conversation::close));
  }

  /** Null if a warm JVM cannot vouch that a fresh one would give the same. */
  GuardedTool.@Nullable Result run(String input, Limits limits, ToolCall call) {
    long bytes =
        input.length() + call.files().values().stream().mapToLong(file -> file.length).sum();
    if (bytes > LARGEST_CALL.bytes()
        || WARM.heap().exceeds(limits.heap())
        || WARM.stack().exceeds(limits.stack())) {
      return null;
    }
    Duration allowed = limits.cpu().dividedBy(TIME_SHARE);
    Conversation used = idle.pollFirst();
    Conversation jvm = used;
    try {
      jvm = used == null ? studentJvms.warm(WARM, false) : used;
      Conversation.Answer<Reply> answer =
          jvm.ask(
              allowed,
              (requests, replies) -> {
                if (used == null) {
                  program.writeTo(requests);
                }
                WarmMain.writeCase(requests, input, limits.output().bytes());
                call.writeTo(requests);
                requests.flush();
                return new Reply(WarmReply.readFrom(replies), ToolCall.Written.readFrom(replies));
              });
      Reply reply = answer.reply();
      if (reply == null) {
        return null;
      }
      idle.addFirst(jvm);
      jvm = null;
      Duration cpu = answer.usage().cpu();
      return WarmSession.withoutStandIns(reply.ending(), cpu).compareTo(allowed) > 0
          ? null
          : new GuardedTool.Result(WarmSession.exitOf(reply.ending(), cpu), reply.written());
    } catch (SandboxException didNotStart) {
      return null;
    } finally {
      if (jvm != null) {
        jvm.close();
      }
    }
  }
}
