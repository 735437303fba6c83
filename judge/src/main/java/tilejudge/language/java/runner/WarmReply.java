package tilejudge.language.java.runner;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What a warm JVM says of one case. Where it cannot vouch that a fresh JVM would have done the
 * same, it ends without a reply.
 *
 * @param status the program's exit code
 * @param crash the uncaught exception if there was one
 * @param initialiserMillis the longest that a static initialiser computed for
 * @param nanosSpared how much longer real hash tables, scanners and pipes would have taken
 */
public record WarmReply(
    int status,
    String output,
    String stderr,
    @Nullable CrashReport crash,
    int initialiserMillis,
    long nanosSpared) {
  void writeTo(DataOutputStream out) throws IOException {
    out.writeInt(status);
    Wire.writeText(out, output);
    Wire.writeText(out, stderr);
    out.writeBoolean(crash != null);
    if (crash != null) {
      crash.writeTo(out);
    }
    out.writeInt(initialiserMillis);
    out.writeLong(nanosSpared);
  }

  public static WarmReply readFrom(DataInputStream in) throws IOException {
    return new WarmReply(
        in.readInt(),
        Wire.readText(in),
        Wire.readText(in),
        in.readBoolean() ? CrashReport.readFrom(in) : null,
        in.readInt(),
        in.readLong());
  }
}
