/** Drawing on a terminal, with users' text kept as text. */
@NullMarked
package tilejudge.terminal;

import org.jspecify.annotations.NullMarked;
