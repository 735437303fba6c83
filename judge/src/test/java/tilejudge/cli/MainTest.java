package tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  @TempDir Path folder;

  @Test
  void anUnknownCommandIsBadUsage() {
    Cli.Outcome outcome = Cli.in(folder).run("frobnicate");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("frobnicate");
  }
}
