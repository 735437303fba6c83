/**
 * A problem in the forms that other judges and students take, and results in Gradescope's. What a
 * target cannot express is refused if it could change a verdict, and otherwise noted.
 */
@NullMarked
package tilejudge.export;

import org.jspecify.annotations.NullMarked;
