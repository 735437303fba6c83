package tilejudge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.limits.Size;
import tilejudge.sandbox.Usage.Excess;

/**
 * A small process in the OS sandbox that starts a program again and again, and waits for each run.
 * Only a parent is told a process's exact CPU time and peak memory when it ends. For one thread at
 * a time.
 *
 * <p>A language supplies the process. It reads from its environment {@code SUPERVISOR_FILTER}, the
 * file of a seccomp filter that it must put on each child; {@code SUPERVISOR_INPUT}, the file that
 * is each child's stdin; and {@code SUPERVISOR_MOST_FILES}, past which it kills a child. It prints
 * {@code R}, and then runs the program once for each request that it reads: four bytes for a
 * length, and so many for the program's arguments, each of which ends with a zero. It reports in
 * frames: a byte for the kind, four for the length, and the data. Kinds 1, 2 and 3 carry what the
 * child wrote to stdout, to stderr, and to descriptor 200 as notes. Kind 0 ends a run with four
 * numbers: its wait status, microseconds of CPU time, peak kilobytes, and the files that it left in
 * {@code /tmp}.
 */
public final class Supervisor implements AutoCloseable {
  /**
   * One run.
   *
   * @param status its exit code, or 128 and its signal as a shell has it
   * @param signal 0 if none ended it
   * @param stderr its start and its end, if it is long
   */
  public record Outcome(
      int status, int signal, String stdout, String stderr, String notes, Usage usage) {}

  private static final int LONGEST_FRAME = 65_536;
  private static final int STDERR_AT_EACH_END = 128 * 1024;
  private static final int MOST_NOTES = 16_384;

  /** Samples count in ticks, and must not kill a program that would end just within its limit. */
  private static final Duration TICKS = Duration.ofMillis(40);

  private final TemporaryFiles temporary;
  private final Path input;
  private final Size memoryLimit;
  private final Conversation conversation;
  private boolean clean = true;

  /** Returns at once. */
  public Supervisor(Sandbox sandbox, Launch launch) {
    Path filter = sandbox.filterForSupervised();
    temporary = sandbox.temporary();
    input = temporary.write(new byte[0]);
    memoryLimit = launch.memory();
    Map<String, String> environment = new HashMap<>(launch.environment());
    environment.put("SUPERVISOR_FILTER", filter.toString());
    environment.put("SUPERVISOR_INPUT", input.toString());
    environment.put("SUPERVISOR_MOST_FILES", Integer.toString(FolderUsage.MOST_FILES));
    List<Path> readable = new ArrayList<>(launch.readable());
    Collections.addAll(readable, filter, input);
    Launch whole =
        new Launch(
            launch.command(),
            environment,
            readable,
            launch.writable(),
            null,
            memoryLimit,
            launch.role());
    conversation = new Conversation(sandbox.start(whole), 'R');
  }

  /** Whether the sandbox is as it was before the first run, and so may be used for another. */
  public boolean isClean() {
    return clean;
  }

  /** Throws {@link SandboxException} if the supervisor fails. */
  public Outcome run(String text, List<String> arguments, Duration cpuLimit, Size outputLimit) {
    clean = false;
    temporary.overwrite(input, text.getBytes(UTF_8));
    Streams streams = new Streams(outputLimit);
    Conversation.Answer<String> answer =
        conversation.ask(
            cpuLimit.plus(TICKS),
            (requests, replies) -> {
              byte[] words =
                  arguments.stream().map(word -> word + '\0').collect(joining()).getBytes(UTF_8);
              requests.writeInt(words.length);
              requests.write(words);
              requests.flush();
              return streams.readRun(replies);
            });
    Usage sampled = answer.usage();
    Excess excess = sampled.excess() != null ? sampled.excess() : streams.excess;
    if (excess != null) {
      return streams.outcome(9, new Usage(sampled.cpu(), sampled.peakMemory(), excess));
    } else if (answer.reply() == null) {
      throw conversation.failure("a program's supervisor ended");
    } else if (streams.notes.toString(UTF_8).startsWith("unstarted ")) {
      // A program can write that note too, and could put a secret input in it.
      throw new SandboxException(
          "a program could not be started"
              + (text.isEmpty() ? ": " + streams.notes.toString(UTF_8) : ""));
    }
    long[] numbers = Stream.of(answer.reply().split(" ", -1)).mapToLong(Long::parseLong).toArray();
    // Rounded up, so that no program is said to take no time.
    Duration cpu = Duration.ofMillis((numbers[1] + 999) / 1000);
    Size peak = Size.kilobytes(numbers[2]);
    if (numbers[3] > FolderUsage.MOST_FILES) {
      excess = Excess.FILES;
    } else if (peak.exceeds(memoryLimit)) {
      excess = Excess.MEMORY;
    } else if (cpu.compareTo(cpuLimit) > 0) {
      excess = Excess.CPU;
    }
    clean = numbers[3] == 0;
    return streams.outcome((int) numbers[0], new Usage(cpu, peak, excess));
  }

  /** What one run has written so far. */
  private static final class Streams {
    private final Size outputLimit;
    private final ByteArrayOutputStream stdout = new ByteArrayOutputStream();
    private final ByteArrayOutputStream stderr = new ByteArrayOutputStream();
    private final ByteArrayOutputStream notes = new ByteArrayOutputStream();
    private long stderrBytes;
    private @Nullable Excess excess;

    Streams(Size outputLimit) {
      this.outputLimit = outputLimit;
    }

    /** Gives the last frame, or nothing once the program has written too much. */
    String readRun(DataInputStream replies) throws IOException {
      while (excess == null) {
        int kind = replies.readByte();
        int length = replies.readInt();
        if (length < 0 || length > LONGEST_FRAME) {
          throw new IOException("not a frame");
        }
        byte[] data = new byte[length];
        replies.readFully(data);
        if (kind == 0) {
          return new String(data, UTF_8);
        }
        add(kind, data);
      }
      return "";
    }

    private void add(int kind, byte[] data) {
      if (kind == 1) {
        long room = outputLimit.bytes() - stdout.size();
        stdout.write(data, 0, (int) Math.min(data.length, room));
        excess = data.length > room ? Excess.STDOUT : null;
        return;
      }
      stderrBytes += data.length;
      excess = stderrBytes > SandboxedProcess.STDERR_LIMIT.bytes() ? Excess.STDERR : null;
      if (kind == 3) {
        notes.write(data, 0, Math.min(data.length, MOST_NOTES - notes.size()));
        return;
      }
      stderr.writeBytes(data);
      if (stderr.size() > 4 * STDERR_AT_EACH_END) {
        byte[] all = stderr.toByteArray();
        stderr.reset();
        stderr.write(all, 0, STDERR_AT_EACH_END);
        stderr.write(all, all.length - STDERR_AT_EACH_END, STDERR_AT_EACH_END);
      }
    }

    Outcome outcome(int waitStatus, Usage usage) {
      int signal = waitStatus & 0x7f;
      int status = signal == 0 ? waitStatus >> 8 : 128 + signal;
      return new Outcome(
          status,
          signal,
          stdout.toString(UTF_8),
          stderr.toString(UTF_8),
          notes.toString(UTF_8),
          usage);
    }
  }

  @Override
  public void close() {
    conversation.close();
    temporary.discard(input);
  }
}
