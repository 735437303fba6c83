package tilejudge.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilejudge.intake.SourceFile;

/** A SHA-256 of a series of texts, in which their boundaries count. */
final class Digest {
  private final MessageDigest sha256;

  Digest() {
    try {
      sha256 = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  Digest add(@Nullable Object... values) {
    for (Object value : values) {
      byte[] bytes = String.valueOf(value).getBytes(UTF_8);
      sha256.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
      sha256.update(bytes);
    }
    return this;
  }

  Digest addSources(List<SourceFile> sources) {
    sources.forEach(source -> add(source.path(), source.text()));
    return this;
  }

  String hex() {
    return HexFormat.of().formatHex(sha256.digest());
  }
}
