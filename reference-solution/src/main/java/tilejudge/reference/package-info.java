/** Boards, moves, distance tables and solvers. Uses only the JDK and knows nothing of the judge. */
@NullMarked
package tilejudge.reference;

import org.jspecify.annotations.NullMarked;
