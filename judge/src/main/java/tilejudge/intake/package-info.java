/** Turns files, folders and course-site downloads into submissions. */
@NullMarked
package tilejudge.intake;

import org.jspecify.annotations.NullMarked;
