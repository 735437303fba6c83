package tilejudge.reference;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;

/**
 * A model answer to hand out: reads a 3x3 board as nine digits, with 0 for the blank, and prints
 * the fewest moves that turn it into 123804765. It needs no other file.
 *
 * <p>Breadth-first search looks at all boards 0 moves from the start, then all 1 move away, and so
 * on. So the first time it meets the goal, no shorter way exists.
 */
public final class EightPuzzle {
  private static final String GOAL = "123804765";
  private static final int SIDE = 3;

  /** What each move adds to the blank's row and column: up, down, left, right. */
  private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

  private EightPuzzle() {}

  public static void main(String[] arguments) {
    String start = new Scanner(System.in, "UTF-8").next();
    System.out.println(fewestMoves(start));
  }

  /** The fewest moves from the start to the goal, or -1 if there is no way. */
  static int fewestMoves(String start) {
    Set<String> seen = new HashSet<>(List.of(start));
    List<String> layer = List.of(start);
    for (int moves = 0; !layer.isEmpty(); moves++) {
      if (seen.contains(GOAL)) {
        return moves;
      }
      List<String> nextLayer = new ArrayList<>();
      for (String board : layer) {
        for (String next : neighbours(board)) {
          if (seen.add(next)) {
            nextLayer.add(next);
          }
        }
      }
      layer = nextLayer;
    }
    return -1;
  }

  /** The boards one move away. */
  private static List<String> neighbours(String board) {
    List<String> boards = new ArrayList<>();
    int blank = board.indexOf('0');
    for (int[] step : STEPS) {
      // Check the row and the column, not the position in the string: positions 2 and 3 are
      // neighbours there, but on the board they lie on opposite sides.
      int row = blank / SIDE + step[0];
      int column = blank % SIDE + step[1];
      if (row >= 0 && row < SIDE && column >= 0 && column < SIDE) {
        char[] tiles = board.toCharArray();
        tiles[blank] = tiles[row * SIDE + column];
        tiles[row * SIDE + column] = '0';
        boards.add(new String(tiles));
      }
    }
    return boards;
  }
}
