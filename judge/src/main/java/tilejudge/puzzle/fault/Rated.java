package tilejudge.puzzle.fault;

import tilejudge.puzzle.Puzzle.Instance;

/**
 * An instance with its right answer.
 *
 * @param depth the fewest legal moves that solve it, or -1 if none do
 */
public record Rated(Instance instance, int depth) {}
