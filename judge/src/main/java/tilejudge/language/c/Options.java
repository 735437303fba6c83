package tilejudge.language.c;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The compiler's options for one purpose, and the standard library precompiled with them. */
final class Options {
  private static final String NO_WARNINGS = "-w";
  private static final List<String> ALWAYS =
      List.of(
          "-DONLINE_JUDGE",
          "-pipe",
          // An ordinary solution is then compiled without a pause to collect garbage.
          "--param=ggc-min-heapsize=262144",
          "-pthread",
          // The same results on Arm as on x86-64.
          "-fsigned-char",
          "-ffp-contract=off",
          // Only errors are shown, and only as many as anyone reads.
          NO_WARNINGS,
          "-fmax-errors=20",
          "-fdiagnostics-color=never");

  private final List<String> compiling;
  private final List<String> linking;
  private final List<String> onlyForC;
  private final PrecompiledHeaders headers;

  private Options(Gcc gcc, List<String> compiling, List<String> onlyForC, List<String> linking) {
    this.onlyForC = new ArrayList<>(onlyForC);
    if (gcc.majorVersion() >= 14) {
      // It began to refuse what older textbooks do, such as calling an undeclared function.
      this.onlyForC.add("-fpermissive");
    }
    this.compiling = new ArrayList<>(ALWAYS);
    this.compiling.addAll(compiling);
    if (Gcc.ON_X86) {
      // Static arrays of over 2 GB. Arm reaches 4 GB as it is.
      this.compiling.add("-mcmodel=medium");
    }
    this.linking = new ArrayList<>(List.of("-pthread", "-lm"));
    this.linking.addAll(linking);
    gcc.libraries()
        .forEach(folder -> Collections.addAll(this.linking, "-Xlinker", "-rpath=" + folder));
    headers = new PrecompiledHeaders(gcc, toCompile(Dialect.CPP, Dialect.CPP.standards.get(0)));
  }

  private Options(Options base, List<String> compiling) {
    this.compiling = compiling;
    linking = base.linking;
    onlyForC = base.onlyForC;
    headers = base.headers;
  }

  /**
   * These, but local variables start at zero, and the compiler warns of those that may be read
   * before they are set. Neither spoils a precompiled header. It needs GCC 12.
   */
  Options zeroing() {
    List<String> changed = new ArrayList<>(compiling);
    changed.remove(NO_WARNINGS);
    Collections.addAll(
        changed, "-ftrivial-auto-var-init=zero", "-Wuninitialized", "-Wmaybe-uninitialized");
    return new Options(this, changed);
  }

  /** As before GCC 10, a header that several C files include may define a variable. */
  static Options forGrading(Gcc gcc) {
    return new Options(gcc, List.of("-O2"), List.of("-fcommon"), List.of());
  }

  /**
   * The library's assertions catch an index just past a string or a vector, where the memory is
   * still the program's own. A position-independent program can land in the sanitizer's own
   * addresses on kernels that randomise more of them than GCC 13 and older expect.
   */
  static Options withSanitizers(Gcc gcc) {
    String sanitizers = "-fsanitize=address,undefined";
    return new Options(
        gcc,
        List.of(
            "-Og",
            "-g1",
            sanitizers,
            "-fsanitize=bounds-strict",
            // These do no harm here, and would take the blame for a bug that is elsewhere.
            "-fno-sanitize=alignment,nonnull-attribute,vla-bound",
            "-D_GLIBCXX_ASSERTIONS"),
        // A common variable would have no guard zones, and an inline function no body to call.
        List.of("-fno-common", "-fgnu89-inline"),
        List.of(sanitizers, "-no-pie", "-Wl,--allow-multiple-definition"));
  }

  List<String> toCompile(Dialect dialect, String standard) {
    List<String> options = new ArrayList<>(compiling);
    options.addAll(dialect == Dialect.C ? onlyForC : List.of());
    options.add("-std=" + standard);
    if (standard.equals(Dialect.C.standards.get(1))) {
      // C23 has bool without a header, but GCC only from version 13.
      Collections.addAll(options, "-include", "stdbool.h");
    }
    return options;
  }

  List<String> toLink() {
    return linking;
  }

  PrecompiledHeaders headers() {
    return headers;
  }
}
