package tilejudge.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tilejudge.language.Programs;
import tilejudge.language.Session;
import tilejudge.language.c.CLanguage;

/** The deny list against this machine's own kernel and headers. */
class DeniedCallsTest {
  /** The arguments are invalid, so a call that got through would do nothing. */
  private static final String ATTEMPT =
      """
      #ifdef SYS_%1$s
      printf("%1$s %%ld ", (long) SYS_%1$s);
      printf("%%d\\n", syscall(SYS_%1$s, -1L, -1L, -1L, -1L, -1L, -1L) == -1 && errno == EPERM);
      #endif
      """;

  @Test
  void eachHasTheNumberOfItsNameAndIsRefused() {
    Programs.require(new CLanguage());
    String source =
        Stream.of(Seccomp.Denied.values())
            .map(call -> ATTEMPT.formatted(nameOf(call)))
            .collect(
                Collectors.joining(
                    "",
                    "#include <errno.h>\n#include <stdio.h>\n#include <sys/syscall.h>\n"
                        + "#include <unistd.h>\nint main() {\n",
                    "}"));
    boolean x86 = System.getProperty("os.arch").equals("amd64");

    try (Session session = Programs.open("a.c", source)) {
      assertThat(session.run("").output().lines())
          .hasSizeGreaterThan(40)
          .isSubsetOf(
              Stream.of(Seccomp.Denied.values())
                  .map(call -> nameOf(call) + " " + call.number(x86) + " 1")
                  .toList());
    }
  }

  private static String nameOf(Seccomp.Denied call) {
    return call.name().toLowerCase(Locale.ROOT);
  }
}
