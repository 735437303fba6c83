package tilejudge.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class InheritedLimitsTest {
  private static InheritedLimits under(String addressSpace, String openFiles) {
    return new InheritedLimits(
        """
        Limit                     Soft Limit           Hard Limit           Units
        Max cpu time              unlimited            unlimited            seconds
        Max processes             96565                96565                processes
        Max open files            %s                   20000                files
        Max address space         %s                   unlimited            bytes
        """
            .formatted(openFiles, addressSpace));
  }

  @Test
  void ordinaryLimitsAreBlamedForNothing() {
    InheritedLimits limits = under("unlimited", "1024");
    assertThat(limits.annotate("it died")).isEqualTo("it died");
    assertThat(limits.explain("unable to create native thread; Too many open files")).isFalse();
  }

  @Test
  void aTightLimitIsNamedAndExplainsOnlyItsOwnSymptoms() {
    InheritedLimits limits = under("3221225472", "1024");
    assertThat(limits.annotate("it died")).startsWith("it died").contains("`ulimit -v 3145728`");
    assertThat(limits.annotate("Cannot allocate memory"))
        .startsWith("there is too little room under `ulimit -v 3145728`");
    assertThat(limits.explain("Could not reserve enough space for object heap")).isTrue();
    assertThat(limits.explain("RuntimeError: can't start new thread")).isTrue();
    assertThat(limits.explain("OutOfMemoryError: Java heap space; Too many open files")).isFalse();
    assertThat(under("unlimited", "64").explain("Too many open files")).isTrue();
  }
}
