/**
 * Names the bug in a wrong program from what it prints, never from its source. Start at {@code
 * Investigation}.
 *
 * <p>A move rule is data: which cell leads to which. A program with a wrong rule is a right search
 * of another graph, so searching that graph tells what the program will print on any board.
 *
 * <ol>
 *   <li>Collect. The graded cases are free evidence, and the shallow depths that they leave out get
 *       a probe each. A crash, silence, -1 or an "infinity" counts as no path.
 *   <li>Read. The {@code OutputReading} that suits the shallow boards best is used. If "no
 *       solution" then follows the parity of the blank's cell, that is the bug.
 *   <li>Find the goal, if the shallow boards fail.
 *   <li>Fit the rules with the fewest slips that match every output: any one or two, or three that
 *       all add or all lose moves when few candidates are left.
 *   <li>Try to refute them: on new boards where the rule says that the program fails, on the
 *       deepest that it says are still solved, and on a board for each rival. A change that no
 *       board shows is dropped.
 *   <li>If no rule matches, prove illegal moves one by one. They are named only if they allow every
 *       count that was too short, and three further counts match them exactly.
 *   <li>Test the other faults in the order of {@code FaultName}. A count is not shortest only if it
 *       is too long by an even number, as every real solution is.
 *   <li>Shrink: to the shallowest board on which the rule differs from the legal one, or else along
 *       a solution of the smallest failure, from the goal outwards.
 *   <li>Confirm each bug's board in a fresh JVM. If the failure does not come back the same, a
 *       further bug is dropped. For the first, a failed case is run again exactly as it was given,
 *       and only what that shows is said.
 * </ol>
 */
@NullMarked
package tilejudge.kind.sliding.diagnose;

import org.jspecify.annotations.NullMarked;
