/** Rewrites a pure program so that one JVM can run case after case as fresh JVMs would. */
@NullMarked
package tilejudge.warm;

import org.jspecify.annotations.NullMarked;
