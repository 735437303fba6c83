package tilejudge.sandbox;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The system calls that a sandbox may not make, as a classic BPF program for the kernel. */
final class Seccomp {
  /** A call that fails with EPERM, by its number on x86-64 and on Arm; -1 where there is none. */
  enum Denied {
    // New processes. Threads come from clone, which is filtered by its flags.
    FORK(57, -1),
    VFORK(58, -1),
    // The network, whose namespace is empty anyway, and the kernel's buffers for it.
    SOCKET(41, 198),
    // Memory that would not count as resident.
    MEMFD_CREATE(319, 279),
    MEMFD_SECRET(447, 447),
    SHMGET(29, 194),
    MSGGET(68, 186),
    SEMGET(64, 190),
    MQ_OPEN(240, 180),
    SETXATTR(188, 5),
    LSETXATTR(189, 6),
    FSETXATTR(190, 7),
    SETXATTRAT(463, 463),
    // Reaching into other processes.
    PTRACE(101, 117),
    PROCESS_VM_READV(310, 270),
    PROCESS_VM_WRITEV(311, 271),
    PIDFD_GETFD(438, 438),
    // Namespaces and mounts.
    UNSHARE(272, 97),
    SETNS(308, 268),
    MOUNT(165, 40),
    UMOUNT2(166, 39),
    PIVOT_ROOT(155, 41),
    CHROOT(161, 51),
    OPEN_TREE(428, 428),
    MOVE_MOUNT(429, 429),
    FSOPEN(430, 430),
    FSCONFIG(431, 431),
    FSMOUNT(432, 432),
    FSPICK(433, 433),
    MOUNT_SETATTR(442, 442),
    OPEN_BY_HANDLE_AT(304, 265),
    // Keyrings and watches, which no namespace separates from the user's own.
    ADD_KEY(248, 217),
    REQUEST_KEY(249, 218),
    KEYCTL(250, 219),
    INOTIFY_INIT(253, -1),
    INOTIFY_INIT1(294, 26),
    FANOTIFY_INIT(300, 262),
    // Large parts of the kernel that no solution needs and that exploits often use.
    BPF(321, 280),
    PERF_EVENT_OPEN(298, 241),
    USERFAULTFD(323, 282),
    IO_URING_SETUP(425, 425),
    IO_URING_ENTER(426, 426),
    IO_URING_REGISTER(427, 427),
    PERSONALITY(135, 92),
    // The machine itself. These need a capability too.
    SYSLOG(103, 116),
    REBOOT(169, 142),
    KEXEC_LOAD(246, 104),
    INIT_MODULE(175, 105),
    FINIT_MODULE(313, 273),
    DELETE_MODULE(176, 106),
    SWAPON(167, 224),
    ACCT(163, 89),
    QUOTACTL(179, 60);

    private final int x86;
    private final int arm;

    Denied(int x86, int arm) {
      this.x86 = x86;
      this.arm = arm;
    }

    int number(boolean onX86) {
      return onX86 ? x86 : arm;
    }
  }

  // Instructions, from linux/bpf_common.h.
  private static final int LOAD = 0x20;
  private static final int IF_EQUAL = 0x15;
  private static final int IF_AT_LEAST = 0x35;
  private static final int IF_ANY_BIT = 0x45;
  private static final int RETURN = 0x06;

  // Offsets in struct seccomp_data, and actions, from linux/seccomp.h.
  private static final int NUMBER = 0;
  private static final int ARCHITECTURE = 4;
  private static final int FIRST_ARGUMENT = 16;
  private static final int SECOND_ARGUMENT = 24;
  private static final int KILL = 0x8000_0000;
  private static final int ALLOW = 0x7fff_0000;
  private static final int EPERM = 0x0005_0001;
  private static final int ENOSYS = 0x0005_0026;

  /**
   * x32 has its own numbers for many calls, from 512 on. They carry the bit 0x40000000, but Linux
   * before 5.4 took them without it too.
   */
  private static final int X32_CALLS = 512;

  private static final int CLONE3 = 435;
  private static final int CLONE_THREAD = 0x1_0000;
  private static final int NEW_NAMESPACES = 0x7e02_0000;
  private static final int PIDFD_SEND_SIGNAL = 424;
  private static final int F_SETSIG = 10;
  private static final int PR_SET_PDEATHSIG = 1;
  private static final int SIGKILL = 9;

  private final ByteBuffer code = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);

  private Seccomp() {}

  /** A program's filter, for a value of {@code os.arch}. */
  static byte[] filterFor(String architecture) {
    return filter(architecture, false, 0);
  }

  /** For a compiler or a supervisor, which may start processes. */
  static byte[] filterForParent(String architecture) {
    return filter(architecture, true, 0);
  }

  /** For a program whose supervisor, of the same user, has the given process id in the sandbox. */
  static byte[] filterForSupervised(String architecture, int supervisor) {
    return filter(architecture, false, supervisor);
  }

  private static byte[] filter(String architecture, boolean mayFork, int supervisor) {
    boolean x86 = architecture.equals("amd64");
    if (!x86 && !architecture.equals("aarch64")) {
      throw new SandboxException("the sandbox supports x86-64 and Arm, not " + architecture);
    }
    Seccomp filter = new Seccomp();
    // Another architecture's numbers, such as those of 32-bit calls, would slip past the list.
    filter.add(LOAD, 0, 0, ARCHITECTURE);
    filter.add(IF_EQUAL, 1, 0, x86 ? 0xc000_003e : 0xc000_00b7);
    filter.add(RETURN, 0, 0, KILL);
    filter.add(LOAD, 0, 0, NUMBER);
    filter.answer(IF_AT_LEAST, X32_CALLS, ENOSYS);
    // A filter cannot read clone3's flags. On ENOSYS the C library falls back to clone.
    filter.answer(IF_EQUAL, CLONE3, ENOSYS);
    for (Denied call : Denied.values()) {
      int number = call.number(x86);
      if (number >= 0 && !(mayFork && (call == Denied.FORK || call == Denied.VFORK))) {
        filter.answer(IF_EQUAL, number, EPERM);
      }
    }
    if (supervisor > 0) {
      filter.spare(supervisor, x86);
    }
    filter.limitClone(x86 ? 56 : 220, mayFork);
    filter.keepDeathSignal(x86 ? 157 : 167);
    filter.add(RETURN, 0, 0, ALLOW);
    return Arrays.copyOf(filter.code.array(), filter.code.position());
  }

  private void limitClone(int clone, boolean mayFork) {
    add(IF_EQUAL, 0, 6, clone);
    add(LOAD, 0, 0, FIRST_ARGUMENT);
    answer(IF_ANY_BIT, NEW_NAMESPACES, EPERM);
    answer(IF_ANY_BIT, CLONE_THREAD, ALLOW);
    add(RETURN, 0, 0, mayFork ? ALLOW : EPERM);
  }

  /** No signal and no lower limit for the supervisor, for those before it, or for whole groups. */
  private void spare(int supervisor, boolean x86) {
    // kill, tkill, tgkill, rt_sigqueueinfo, rt_tgsigqueueinfo and prlimit64 name a process first.
    for (int call :
        x86 ? new int[] {62, 200, 234, 129, 297, 302} : new int[] {129, 130, 131, 138, 240, 261}) {
      add(IF_EQUAL, 0, 8, call);
      add(LOAD, 0, 0, FIRST_ARGUMENT);
      // The program leads a session of its own, so 0 is itself.
      answer(IF_EQUAL, 0, ALLOW);
      answer(IF_AT_LEAST, Integer.MIN_VALUE, EPERM);
      answer(IF_AT_LEAST, supervisor + 1, ALLOW);
      add(RETURN, 0, 0, EPERM);
    }
    answer(IF_EQUAL, PIDFD_SEND_SIGNAL, EPERM);
    // With fcntl, a pipe can be made to send any signal to any process.
    add(IF_EQUAL, 0, 4, x86 ? 72 : 25);
    add(LOAD, 0, 0, SECOND_ARGUMENT);
    answer(IF_EQUAL, F_SETSIG, EPERM);
    add(RETURN, 0, 0, ALLOW);
  }

  /** Native code could otherwise cancel the signal that kills it when the judge dies. */
  private void keepDeathSignal(int prctl) {
    add(IF_EQUAL, 0, 5, prctl);
    add(LOAD, 0, 0, FIRST_ARGUMENT);
    add(IF_EQUAL, 0, 3, PR_SET_PDEATHSIG);
    add(LOAD, 0, 0, SECOND_ARGUMENT);
    add(IF_EQUAL, 1, 0, SIGKILL);
    add(RETURN, 0, 0, EPERM);
  }

  private void answer(int test, int value, int action) {
    add(test, 0, 1, value);
    add(RETURN, 0, 0, action);
  }

  private void add(int operation, int skipIfTrue, int skipIfFalse, int value) {
    code.putShort((short) operation).put((byte) skipIfTrue).put((byte) skipIfFalse).putInt(value);
  }
}
