/** The commands. Each parses its arguments, calls the stages and prints. */
@NullMarked
package tilejudge.cli;

import org.jspecify.annotations.NullMarked;
