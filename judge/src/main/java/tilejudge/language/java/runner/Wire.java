package tilejudge.language.java.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** How the judge and the JVMs that it starts frame bytes, text and classes on a pipe. */
public final class Wire {
  /** The first byte from a JVM, sent before any of a student's code runs: the JVM itself works. */
  public static final int READY = 0x06;

  private static final int MOST_BYTES = 1 << 30;

  private Wire() {}

  /** A started JVM's stdin, whatever {@code System.in} is later set to. */
  public static DataInputStream openRequests() {
    return new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
  }

  /** Its stdout, likewise. */
  public static DataOutputStream openReplies() {
    return new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
  }

  public static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  /** Allocates only as bytes arrive, so a wrong length costs nothing. */
  public static byte[] readBytes(DataInputStream in) throws IOException {
    int length = in.readInt();
    if (length < 0 || length > MOST_BYTES) {
      throw new IOException("not a frame");
    }
    byte[] bytes = in.readNBytes(length);
    if (bytes.length < length) {
      throw new EOFException();
    }
    return bytes;
  }

  public static void writeText(DataOutputStream out, String text) throws IOException {
    writeBytes(out, text.getBytes(UTF_8));
  }

  public static String readText(DataInputStream in) throws IOException {
    return new String(readBytes(in), UTF_8);
  }

  public static void writeFiles(DataOutputStream out, Map<String, byte[]> files)
      throws IOException {
    out.writeInt(files.size());
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      writeText(out, file.getKey());
      writeBytes(out, file.getValue());
    }
  }

  public static Map<String, byte[]> readFiles(DataInputStream in) throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      files.put(readText(in), readBytes(in));
    }
    return files;
  }
}
