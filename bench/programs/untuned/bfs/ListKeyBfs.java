import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        List<Integer> initial = new ArrayList<>();
        for (char digit : keyboard.next().toCharArray()) {
            initial.add(Character.getNumericValue(digit));
        }
        List<Integer> solved = Arrays.asList(1, 2, 3, 8, 0, 4, 7, 6, 5);
        Map<List<Integer>, Integer> distance = new HashMap<>();
        Queue<List<Integer>> waiting = new LinkedList<>();
        distance.put(initial, 0);
        waiting.add(initial);
        int[][] directions = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        while (!waiting.isEmpty()) {
            List<Integer> board = waiting.remove();
            int moves = distance.get(board);
            if (board.equals(solved)) {
                System.out.println(moves);
                break;
            }
            int blank = board.indexOf(0);
            for (int[] direction : directions) {
                int row = blank / 3 + direction[0];
                int column = blank % 3 + direction[1];
                if (row >= 0 && row <= 2 && column >= 0 && column <= 2) {
                    List<Integer> copy = new ArrayList<>(board);
                    Collections.swap(copy, blank, row * 3 + column);
                    if (!distance.containsKey(copy)) {
                        distance.put(copy, moves + 1);
                        waiting.add(copy);
                    }
                }
            }
        }
    }
}
