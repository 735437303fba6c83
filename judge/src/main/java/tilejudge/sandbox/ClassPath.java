package tilejudge.sandbox;

import java.nio.file.Path;
import java.util.List;

/**
 * The judge's code that a JVM runs.
 *
 * @param name names its class-data archive
 */
public record ClassPath(String name, List<Path> entries) {}
