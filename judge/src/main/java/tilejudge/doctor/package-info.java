/** Tries the walls and limits with real programs, and says how to mend what is missing. */
@NullMarked
package tilejudge.doctor;

import org.jspecify.annotations.NullMarked;
