package tilejudge.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemedyTest {
  @ParameterizedTest
  @CsvSource({
    "bubblewrap is not installed, false, apt-get install bubblewrap",
    "bubblewrap is older than 0.8, false, 0.8 or later",
    "bwrap: setting up uid map: Permission denied, false, apparmor_parser",
    "bwrap: No permissions to create new namespace, true, docker run",
    "bwrap: No permissions to create new namespace, false, sysctl",
    "it needs Linux, false, virtual machine"
  })
  void fitsTheReason(String reason, boolean inContainer, String fix) {
    assertThat(Remedy.of(reason, inContainer)).contains(fix);
  }
}
