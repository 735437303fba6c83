/** The pipeline, and the one place that decides verdicts and scores. Start at {@code Judge}. */
@NullMarked
package tilejudge.grade;

import org.jspecify.annotations.NullMarked;
