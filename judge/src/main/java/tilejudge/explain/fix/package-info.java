/**
 * Searches for a small change that makes a wrong program right, and proves it. It knows no language
 * and no kind of problem. Trials only choose what is worth proving: nothing is shown on their word.
 *
 * <ol>
 *   <li>Trace. The program runs on the cases and other inputs, to learn the lines that failures
 *       run.
 *   <li>Find the edits of those lines. Each has a cost, which is low for the commonest slips and
 *       high for whatever could hide a mistake rather than mend it.
 *   <li>Sift them. Inputs that refute the most for the fewest steps come first, and a variant that
 *       runs out of steps is tried later with more.
 *   <li>Climb from an edit that brings the program nearer to right. The best such edits are also
 *       paired with the commonest, and those with one another, since two slips can each spoil every
 *       answer.
 *   <li>Choose the cheapest variant that is left, but put off one that takes far more steps than
 *       another.
 *   <li>Prove it. An input that refutes it joins the search, and no longer counts as new.
 * </ol>
 */
@NullMarked
package tilejudge.explain.fix;

import org.jspecify.annotations.NullMarked;
