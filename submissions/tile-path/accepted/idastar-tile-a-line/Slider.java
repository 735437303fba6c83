import java.util.*;

// Tries the moves in another order than the search beside it, so it finds other shortest paths.
public class Slider {
    private final int[] where = new int[9];
    private final Stack<Integer> path = new Stack<>();

    private static int apart(int a, int b) {
        return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
    }

    private void slide(int tile) {
        int blank = where[0];
        where[0] = where[tile];
        where[tile] = blank;
    }

    private boolean solve(int limit) {
        int h = 0;
        for (int tile = 1; tile < 9; tile++) h += apart(where[tile], tile - 1);
        if (path.size() + h > limit) return false;
        if (h == 0) return true;
        for (int tile = 8; tile > 0; tile--) {
            if (apart(where[tile], where[0]) != 1 || (!path.empty() && path.peek() == tile)) continue;
            slide(path.push(tile));
            if (solve(limit)) return true;
            slide(path.pop());
        }
        return false;
    }

    public static void main(String[] args) {
        Slider slider = new Slider();
        Scanner in = new Scanner(System.in);
        for (int cell = 0; cell < 9; cell++) slider.where[in.nextInt()] = cell;
        int limit = 0;
        while (!slider.solve(limit)) limit++;
        slider.path.forEach(System.out::println);
    }
}
