package tilejudge.language;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.sandbox.Sandbox;

/** A sandbox, and each language's toolchain in it. Thread-safe. */
public final class Toolchains implements AutoCloseable {
  private final boolean osSandbox;
  private final Language first;
  private final Map<Language, Toolchain> started = new ConcurrentHashMap<>();

  // Guarded by this.
  private @Nullable Sandbox sandbox;
  private boolean confirmed;

  private Toolchains(boolean osSandbox, Language first) {
    this.first = first;
    this.osSandbox = osSandbox;
  }

  /**
   * In the OS sandbox, if this machine has one. Starting the usual compiler takes longer than
   * anything else in grading one program, so it is begun now and goes on while arguments and files
   * are read.
   */
  public static Toolchains start() {
    Toolchains toolchains = whenNeeded();
    toolchains.begin();
    return toolchains;
  }

  /** The same, but the usual compiler is not begun if the files at this path will not need it. */
  public static Toolchains startFor(String path) {
    Toolchains toolchains = new Toolchains(true, Languages.likelyAt(path));
    toolchains.begin();
    return toolchains;
  }

  /** The same, but nothing is started unless it is used. */
  public static Toolchains whenNeeded() {
    return new Toolchains(true, Languages.all().get(0));
  }

  public static Toolchains withoutOsSandbox() {
    return new Toolchains(false, Languages.all().get(0));
  }

  private synchronized Sandbox begin() {
    if (sandbox == null) {
      sandbox = new Sandbox(osSandbox);
      in(sandbox, first);
    }
    return sandbox;
  }

  /** First waits for the first toolchain, whose start shows whether the OS sandbox works. */
  public synchronized Sandbox sandbox() {
    Sandbox begun = begin();
    if (!confirmed) {
      begun.confirm(in(begun, first)::awaitStart);
      confirmed = true;
    }
    return begun;
  }

  /** It takes files in any mix of languages. */
  public Toolchain of(Language language) {
    return new ChoosingToolchain(in(sandbox(), language), other -> in(sandbox(), other));
  }

  private Toolchain in(Sandbox begun, Language language) {
    return started.computeIfAbsent(language, each -> each.start(begun));
  }

  /** The walls that stand, as {@code results.json} names them. */
  public List<String> walls() {
    return Stream.concat(
            Languages.all().stream().flatMap(each -> each.ownWall().stream()),
            sandbox().whyNoOsSandbox().isEmpty() ? Stream.of("os-sandbox") : Stream.empty())
        .toList();
  }

  @Override
  public synchronized void close() {
    if (sandbox != null) {
      sandbox.close();
    }
  }
}
