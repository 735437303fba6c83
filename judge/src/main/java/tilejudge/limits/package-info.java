/** What a program may use: time, memory and output. */
@NullMarked
package tilejudge.limits;

import org.jspecify.annotations.NullMarked;
