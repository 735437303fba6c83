package tilejudge.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the filters in a small interpreter, since a machine can try only its own architecture's. */
class SeccompTest {
  private static final int ALLOW = 0x7fff0000;
  private static final int EPERM = 0x50001;
  private static final int ENOSYS = 0x50026;

  @ParameterizedTest
  @CsvSource({"amd64, 0xc000003e, 0, 41, 56, 157", "aarch64, 0xc00000b7, 63, 198, 220, 167"})
  void answersEachCall(String name, long audit, int read, int socket, int clone, int prctl) {
    byte[] filter = Seccomp.filterFor(name);
    int arch = (int) audit;

    assertThat(run(filter, arch, read, 0, 0)).isEqualTo(ALLOW);
    assertThat(run(filter, arch, socket, 0, 0)).isEqualTo(EPERM);
    assertThat(run(filter, arch, clone, 0x3d0f00, 0)).as("a thread").isEqualTo(ALLOW);
    assertThat(run(filter, arch, clone, 0x4111, 0)).as("a process").isEqualTo(EPERM);
    assertThat(run(filter, arch, 435, 0, 0)).as("clone3").isEqualTo(ENOSYS);
    assertThat(run(filter, arch, 0x40000000 + socket, 0, 0)).as("x32").isEqualTo(ENOSYS);
    assertThat(run(filter, arch, 521, 0, 0)).as("x32's ptrace, unmarked").isEqualTo(ENOSYS);
    assertThat(run(filter, arch, prctl, 1, 0)).as("no death signal").isEqualTo(EPERM);
    assertThat(run(filter, arch, prctl, 1, 9)).isEqualTo(ALLOW);
    assertThat(run(filter, arch, prctl, 15, 0)).as("naming a thread").isEqualTo(ALLOW);
    assertThat(run(filter, 0x40000003, read, 0, 0)).as("32-bit").isEqualTo(0x80000000);
  }

  @ParameterizedTest
  @CsvSource({
    "amd64, 0xc000003e, 56, 41, 62, 234, 302, 72",
    "aarch64, 0xc00000b7, 220, 198, 129, 131, 261, 25"
  })
  void aParentMayForkAndItsChildMayNotTouchIt(
      String name,
      long audit,
      int clone,
      int socket,
      int kill,
      int tgkill,
      int prlimit,
      int fcntl) {
    byte[] parent = Seccomp.filterForParent(name);
    byte[] child = Seccomp.filterForSupervised(name, 2);
    int arch = (int) audit;

    assertThat(run(parent, arch, clone, 0x4111, 0)).isEqualTo(ALLOW);
    assertThat(run(parent, arch, clone, 0x10000011, 0)).as("a namespace").isEqualTo(EPERM);
    assertThat(run(parent, arch, socket, 0, 0)).isEqualTo(EPERM);
    assertThat(run(child, arch, clone, 0x4111, 0)).isEqualTo(EPERM);
    assertThat(run(child, arch, clone, 0x3d0f00, 0)).isEqualTo(ALLOW);
    for (int call : new int[] {kill, tgkill, prlimit}) {
      assertThat(IntStream.of(-1, 0, 1, 2, 3).map(target -> run(child, arch, call, target, 9)))
          .containsExactly(EPERM, ALLOW, EPERM, EPERM, ALLOW);
    }
    assertThat(run(child, arch, fcntl, 1, 10)).as("F_SETSIG").isEqualTo(EPERM);
    assertThat(run(child, arch, fcntl, 1, 3)).isEqualTo(ALLOW);
  }

  @Test
  void onX86OnlyAParentMayCallForkAndVfork() {
    for (int call : new int[] {57, 58}) {
      assertThat(run(Seccomp.filterForParent("amd64"), 0xc000003e, call, 0, 0)).isEqualTo(ALLOW);
      assertThat(run(Seccomp.filterForSupervised("amd64", 1), 0xc000003e, call, 0, 0))
          .isEqualTo(EPERM);
    }
  }

  @Test
  void anotherArchitectureHasNoSandboxRatherThanAWrongFilter() {
    assertThatThrownBy(() -> Seccomp.filterFor("riscv64")).hasMessageContaining("riscv64");
  }

  private static int run(byte[] filter, int arch, int number, int first, int second) {
    int[] words = {number, arch, 0, 0, first, 0, second, 0};
    ByteBuffer code = ByteBuffer.wrap(filter).order(ByteOrder.LITTLE_ENDIAN);
    int register = 0;
    for (int at = 0; ; at += 8) {
      int operation = code.getShort(at);
      int value = code.getInt(at + 4);
      if (operation == 0x06) {
        return value;
      } else if (operation == 0x20) {
        register = words[value / 4];
      } else {
        boolean holds =
            switch (operation) {
              case 0x15 -> register == value;
              case 0x35 -> Integer.compareUnsigned(register, value) >= 0;
              case 0x45 -> (register & value) != 0;
              default -> throw new AssertionError("instruction " + operation);
            };
        at += 8 * code.get(at + (holds ? 2 : 3));
      }
    }
  }
}
