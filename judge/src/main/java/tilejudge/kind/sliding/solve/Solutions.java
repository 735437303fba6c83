package tilejudge.kind.sliding.solve;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;
import tilejudge.files.UnusableInputException;
import tilejudge.kind.sliding.BoardStrip;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.PuzzleSpec.Answer;
import tilejudge.kind.sliding.ReferenceAnswers;
import tilejudge.reference.Algorithm;
import tilejudge.reference.Board;
import tilejudge.reference.DistanceTable;
import tilejudge.reference.Effort;
import tilejudge.reference.PatternTables;
import tilejudge.reference.QuickestSolver;
import tilejudge.reference.Solver;
import tilejudge.threads.Futures;

/** Solves boards and puts each solution into words: the bare answer, or the steps drawn. */
public final class Solutions {
  /** How far solving may run ahead of printing. */
  private static final int MOST_PENDING = 1024;

  private final Puzzle puzzle;
  private final @Nullable Algorithm algorithm;
  private final Solver solver;
  private final @Nullable Duration budget;
  private final boolean drawn;

  /**
   * @param algorithm null for whichever is quickest
   * @param budget for each board; null for none
   */
  public Solutions(
      Puzzle puzzle,
      @Nullable Algorithm algorithm,
      @Nullable Duration budget,
      boolean drawn,
      PrintWriter err) {
    PatternTables tables = ReferenceAnswers.patternTables(err);
    this.puzzle = puzzle;
    this.algorithm = algorithm;
    this.solver = algorithm == null ? new QuickestSolver(tables) : algorithm.solver(tables);
    this.budget = budget;
    this.drawn = drawn;
  }

  /** Prints in the order read, and all that it can before it waits for more input. */
  public void printAll(TypedBoards boards, IncomingLines lines, PrintWriter out)
      throws IOException {
    boolean instant =
        algorithm == null
            && puzzle.spec().rows() * puzzle.spec().columns() <= DistanceTable.MOST_CELLS;
    ExecutorService cores = new ForkJoinPool();
    Queue<CompletableFuture<String>> pending = new ArrayDeque<>();
    try {
      for (boolean first = true; lines.peek().isPresent(); first = false) {
        String gap = !first && puzzle.spec().input().emptyLines() ? "\n" : "";
        try {
          Instance instance = boards.next(lines);
          pending.add(
              CompletableFuture.supplyAsync(
                  () -> gap + describe(instance), instant ? Runnable::run : cores));
        } catch (UnusableInputException badLine) {
          print(pending, 0, out);
          throw badLine;
        }
        print(pending, lines.hasWaiting() ? MOST_PENDING : 0, out);
      }
      print(pending, 0, out);
    } finally {
      cores.shutdownNow();
    }
  }

  private static void print(Queue<CompletableFuture<String>> pending, int kept, PrintWriter out) {
    while (pending.size() > kept) {
      if (!pending.element().isDone()) {
        out.flush();
      }
      out.print(Futures.await(pending.remove()));
    }
    if (kept == 0) {
      out.flush();
    }
  }

  /** Ends with a line break. */
  public String describe(Instance instance) {
    Board start = instance.start();
    if (!instance.isSolvable()) {
      return drawn
          ? start + " cannot reach " + instance.goal() + ": the two differ in parity.\n"
          : puzzle.unsolvableAnswer().orElse("-1\n");
    }
    try {
      if (!drawn
          && !puzzle.printsPath()
          && budget == null
          && solver instanceof QuickestSolver quickest) {
        return puzzle.answer(quickest.fewestMoves(start, instance.goal()));
      }
      solver.prepare(instance.goal());
      Effort effort = budget == null ? Effort.unlimited() : Effort.within(budget);
      List<Board> path = solver.search(start, instance.goal(), effort);
      return drawn ? draw(path, effort) : puzzle.answer(path);
    } catch (Effort.Exhausted e) {
      throw new UnusableInputException(
          "%s gave up on %s: %s; try %s"
              .formatted(
                  algorithm == null ? "the search" : algorithm,
                  start,
                  e.getMessage(),
                  algorithm == null ? "a larger --budget" : "without --algorithm"),
          e);
    }
  }

  private String draw(List<Board> path, Effort effort) {
    int moves = path.size() - 1;
    StringBuilder text = new StringBuilder();
    text.append(BoardStrip.draw(puzzle.spec().columns(), path.stream().map(Board::tiles).toList()));
    text.append('\n').append(moves).append(moves == 1 ? " move" : " moves");
    if (puzzle.printsPath() && puzzle.spec().answer() != Answer.BOARDS && moves > 0) {
      text.append(": ").append(puzzle.paths().write(path));
    }
    if (algorithm != null) {
      text.append(" (nodes expanded by %s: %,d)".formatted(algorithm, effort.expanded()));
    }
    return text.append('\n').toString();
  }
}
