/** Everything that knows the sliding puzzle: formats, faults, diagnosis, new cases. */
@NullMarked
package tilejudge.puzzle;

import org.jspecify.annotations.NullMarked;
