package tilejudge.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.limits.Size;
import tilejudge.sandbox.InheritedLimits.Resource;

/** The OS sandbox: namespaces and mounts by bubblewrap, then rlimits, and a seccomp filter. */
final class Bubblewrap implements Confinement {
  private static final Size TEMPORARY_FOLDER = Size.megabytes(16);
  static final int OPEN_FILES = 256;

  /** Well above the runner's own count of threads, which can name the cause and so comes first. */
  private static final int TASKS = 256;

  /** Reserved but untouched memory is not resident, yet its page tables cost the kernel. */
  private static final Size SPARE_ADDRESS_SPACE = Size.megabytes(64 * 1024);

  private final Path bwrap;
  private final Path prlimit;
  private final List<String> identity;
  private final SystemMounts mounts;
  private final Optional<Path> setpriv;
  private final Optional<Path> chmod;
  private final boolean anyUserId;
  private final Path filter;
  private final TemporaryFiles temporary;
  private @Nullable Path parentsFilter;
  private @Nullable Path supervisedFilter;
  private final InheritedLimits inherited = InheritedLimits.current();

  /** Throws {@link SandboxException} if a program is missing or the machine is of another kind. */
  Bubblewrap(TemporaryFiles temporary) throws IOException {
    if (!System.getProperty("os.name").equals("Linux")) {
      throw new SandboxException("it needs Linux");
    }
    bwrap = find("bwrap", "bubblewrap");
    prlimit = find("prlimit", "util-linux");
    this.temporary = temporary;
    filter = temporary.write(Seccomp.filterFor(System.getProperty("os.arch")));
    boolean root = Files.getAttribute(filter, "unix:uid").equals(0);
    setpriv = root ? Optional.of(find("setpriv", "util-linux")) : Optional.empty();
    chmod = root ? Optional.of(find("chmod", "coreutils")) : Optional.empty();
    anyUserId = root && Files.readString(Path.of("/proc/self/uid_map")).contains("4294967295");
    // Root needs no user namespace to mount, and can then reach a JDK in a private home. It keeps
    // just what setpriv needs to give everything up. It also keeps bubblewrap's own process 1,
    // because the signal that follows the judge's death cannot reach a process of another user.
    // Anyone else does without it, since the program could tamper with a process of its own user.
    identity =
        words(
            root
                ? "--cap-drop ALL --cap-add CAP_SETUID --cap-add CAP_SETGID --cap-add CAP_SETPCAP"
                : "--cap-drop ALL --unshare-user --disable-userns --as-pid-1");
    mounts = new SystemMounts(Stream.concat(Stream.of(prlimit), setpriv.stream()).toList());
  }

  @Override
  public List<String> wrap(Launch launch) {
    List<String> command = new ArrayList<>(shell(launch));
    Collections.addAll(command, bwrap.toString(), "--seccomp", "3");
    command.addAll(identity);
    command.addAll(words("--unshare-pid --unshare-net --unshare-ipc --unshare-uts"));
    command.addAll(words("--unshare-cgroup-try --hostname sandbox"));
    // No terminal to type into, and no life after the judge's.
    command.addAll(words("--new-session --die-with-parent"));
    // Runtimes find their own files through /proc.
    command.addAll(words("--proc /proc --chdir /tmp"));
    // A source could include /dev/zero, which never ends.
    boolean compiler = launch.role() == Launch.Role.COMPILER;
    command.addAll(words(compiler ? "--dir /dev --dev-bind /dev/null /dev/null" : "--dev /dev"));
    command.addAll(words("--perms 1777 --size " + TEMPORARY_FOLDER.bytes() + " --tmpfs /tmp"));
    command.addAll(mounts.arguments(launch.readable()));
    launch.writable().forEach(file -> SystemMounts.bind(command, "--bind", file));
    // Until now / and /dev, with /dev/shm, are writable and as large as half the machine's memory.
    command.addAll(words((compiler ? "" : "--remount-ro /dev ") + "--remount-ro / --"));
    setpriv.ifPresent(program -> command.addAll(leaveRoot(program)));
    command.addAll(rlimits(launch));
    command.addAll(launch.command());
    return command;
  }

  /**
   * Java passes on descriptors 0 to 2 only, so a shell opens the filter. Its scripts are fixed.
   * Root's pipes are closed to the user that a sandbox becomes, who could then not open {@code
   * /dev/stdout}. A process that holds a conversation never does, and is spared the delay.
   */
  private List<String> shell(Launch launch) {
    String exec = "exec \"$@\" 3<\"$0\"";
    if (chmod.isEmpty() || launch.stdin() == null) {
      return List.of("/bin/sh", "-c", exec, filterOf(launch).toString());
    }
    String share = "\"$1\" 666 /proc/self/fd/1 /proc/self/fd/2; shift; ";
    return List.of(
        "/bin/sh", "-c", share + exec, filterOf(launch).toString(), chmod.get().toString());
  }

  private synchronized Path filterOf(Launch launch) {
    if (launch.role() == Launch.Role.PROGRAM) {
      return filter;
    } else if (parentsFilter == null) {
      parentsFilter = temporary.write(Seccomp.filterForParent(System.getProperty("os.arch")));
    }
    return parentsFilter;
  }

  @Override
  public synchronized Path filterForSupervised() {
    if (supervisedFilter == null) {
      int supervisor = setpriv.isEmpty() ? 1 : 2;
      supervisedFilter =
          temporary.write(Seccomp.filterForSupervised(System.getProperty("os.arch"), supervisor));
    }
    return supervisedFilter;
  }

  /**
   * The kernel exempts root from the limit on tasks and counts them by user, so each sandbox
   * becomes a user of its own, or "nobody" in a container that has no ids to spare.
   */
  private List<String> leaveRoot(Path program) {
    int id = anyUserId ? 2_000_000_000 + ThreadLocalRandom.current().nextInt(1 << 26) : 65_534;
    List<String> command = new ArrayList<>(List.of(program.toString()));
    command.addAll(words("--reuid=" + id + " --regid=" + id + " --clear-groups"));
    command.addAll(words("--inh-caps=-all --bounding-set=-all"));
    return command;
  }

  /**
   * Set inside the user namespace: set outside, the limit would count all of the user's tasks. None
   * is raised, which would fail.
   */
  private List<String> rlimits(Launch launch) {
    Launch.Role role = launch.role();
    long addresses =
        role == Launch.Role.SANITIZED
            ? Long.MAX_VALUE
            : launch.memory().plus(SPARE_ADDRESS_SPACE).bytes();
    List<String> command = new ArrayList<>();
    Collections.addAll(
        command,
        prlimit.toString(),
        "--nproc=" + Math.min(TASKS, inherited.of(Resource.TASKS)),
        "--nofile=" + Math.min(OPEN_FILES, inherited.of(Resource.OPEN_FILES)),
        "--fsize=" + Math.min(role.largestFile().bytes(), inherited.of(Resource.FILE_SIZE)),
        "--core=0");
    addresses = Math.min(addresses, inherited.of(Resource.ADDRESS_SPACE));
    if (addresses < Long.MAX_VALUE) {
      command.add("--as=" + addresses);
    }
    if (role == Launch.Role.SUPERVISOR || role == Launch.Role.SANITIZED) {
      // A sanitizer must see its stack overflow before the memory runs out. Only the soft limit is
      // set, since programs that fear a small stack raise it, and fail if they cannot.
      long stack = launch.memory().bytes() / (role == Launch.Role.SANITIZED ? 2 : 1);
      command.add("--stack=" + Math.min(stack, inherited.largestStack()) + ":");
    }
    return command;
  }

  @Override
  public Optional<ProcessHandle> programOf(Process started) {
    Optional<Long> first = firstChildOf(started.pid());
    return (setpriv.isEmpty() ? first : first.flatMap(Bubblewrap::firstChildOf))
        .flatMap(ProcessHandle::of);
  }

  private static Optional<Long> firstChildOf(long pid) {
    return ProcMeter.childrenOf(pid).stream().findFirst();
  }

  @Override
  public boolean hoardsFiles(ProcessHandle program) {
    return FolderUsage.isExcessiveFor(program);
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }

  private static Path find(String program, String fromPackage) {
    return HostPrograms.onPath(program).stream()
        .findFirst()
        .orElseThrow(() -> new SandboxException(fromPackage + " is not installed"));
  }
}
