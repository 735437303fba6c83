package tilejudge.sandbox;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilejudge.limits.Size;

/**
 * A JVM to start. Paths are the same inside the sandbox as outside.
 *
 * @param arguments what follows {@code java} and the options that every JVM gets
 * @param readable files that it may read, beside the JDK
 * @param writable existing files that it may write to, but not replace
 * @param stdin a file to read as standard input, or null for a pipe
 * @param memory the resident size at which it is killed, on and off the heap together
 */
public record Launch(
    ClassPath code,
    List<String> arguments,
    List<Path> readable,
    List<Path> writable,
    @Nullable Path stdin,
    Size memory) {}
