package tilejudge.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilejudge.intake.SourceFile;

/** A SHA-256 of a series of texts, in which their boundaries count. */
final class Digest {
  private final Hasher sha256 = Hashing.sha256().newHasher();

  Digest add(@Nullable Object... values) {
    for (Object value : values) {
      byte[] bytes = String.valueOf(value).getBytes(UTF_8);
      sha256.putInt(bytes.length).putBytes(bytes);
    }
    return this;
  }

  Digest addSources(List<SourceFile> sources) {
    sources.forEach(source -> add(source.path(), source.text()));
    return this;
  }

  String hex() {
    return sha256.hash().toString();
  }
}
