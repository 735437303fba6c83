/** A problem as a teacher stores it: limits, groups of cases, and how output is checked. */
@NullMarked
package tilejudge.problem;

import org.jspecify.annotations.NullMarked;
