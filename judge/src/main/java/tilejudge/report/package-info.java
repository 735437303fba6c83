/**
 * Turns grades into what people read: the terminal, JSON, CSV and HTML. {@code Results} is the
 * content of {@code results.json}, and every other report is made from it alone. Start at {@code
 * ReportFolder}.
 */
@NullMarked
package tilejudge.report;

import org.jspecify.annotations.NullMarked;
