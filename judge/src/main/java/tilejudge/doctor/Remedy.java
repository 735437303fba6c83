package tilejudge.doctor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** How to get the OS sandbox, from the reason that it is missing. */
public final class Remedy {
  private static final String INSTALL =
      """
      Install bubblewrap 0.8 or later, and util-linux:
        sudo apt-get install bubblewrap util-linux     Debian 12, Ubuntu 24.04 and later
        sudo dnf install bubblewrap util-linux         Fedora
      Ubuntu 22.04's is too old. There, put a newer bwrap on the PATH, such as conda-forge's.
      """;

  private static final String APPARMOR =
      """
      AppArmor, as in Ubuntu 24.04, keeps bubblewrap from making a user namespace. Allow it:
        printf '%s\\n' 'abi <abi/4.0>,' 'profile bwrap /usr/bin/bwrap flags=(unconfined) {' \\
          '  userns,' '}' | sudo tee /etc/apparmor.d/bwrap
        sudo apparmor_parser -r /etc/apparmor.d/bwrap
      """;

  private static final String CONTAINER =
      """
      A container may not make namespaces by default. With Docker, start it as an ordinary user with:
        docker run --user 1000 --security-opt seccomp=unconfined \\
          --security-opt apparmor=unconfined --security-opt systempaths=unconfined ...
      That weakens the container itself, so keep nothing else in it, or leave the guard to stand alone.
      """;

  private static final String NAMESPACES =
      """
      Check that ordinary users may make user namespaces:
        sudo sysctl user.max_user_namespaces=15000 kernel.unprivileged_userns_clone=1
      As root, check that the JDK's files can be read by other users.
      """;

  private static final String OTHER_SYSTEM =
      """
      The OS sandbox needs Linux on x86-64 or Arm, for which a virtual machine or WSL 2 will do.
      """;

  private Remedy() {}

  public static String forThisMachine(String reason) {
    boolean container =
        Stream.of("/.dockerenv", "/run/.containerenv").map(Path::of).anyMatch(Files::exists);
    return of(reason, container);
  }

  static String of(String reason, boolean inContainer) {
    if (reason.contains("needs Linux") || reason.contains("x86-64")) {
      return OTHER_SYSTEM;
    } else if (reason.contains("not installed") || reason.contains("older than")) {
      return INSTALL + (inContainer ? CONTAINER : "");
    } else if (inContainer) {
      return CONTAINER;
    }
    return reason.contains("uid map") || reason.contains("RTM_NEWADDR") ? APPARMOR : NAMESPACES;
  }
}
