package tilejudge.limits;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlowdownTest {
  @Test
  void isOneUnlessItIsSet() {
    assertThat(Slowdown.parse(null)).contains(1);
    assertThat(Slowdown.parse("")).contains(1);
    assertThat(Slowdown.parse("60")).contains(60);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-2", "61", "2.5", "20x", "99999999999"})
  void isNeverGuessed(String text) {
    assertThat(Slowdown.parse(text)).isEmpty();
  }
}
