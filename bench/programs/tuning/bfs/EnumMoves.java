import java.util.*;

enum Move {
    UP(-3), DOWN(3), LEFT(-1), RIGHT(1);

    final int offset;

    Move(int offset) { this.offset = offset; }

    boolean isLegal(int blank) {
        switch (this) {
            case UP: return blank > 2;
            case DOWN: return blank < 6;
            case LEFT: return blank % 3 > 0;
            default: return blank % 3 < 2;
        }
    }

    String apply(String board, int blank) {
        char[] cells = board.toCharArray();
        cells[blank] = cells[blank + offset];
        cells[blank + offset] = '0';
        return new String(cells);
    }
}

public class Main {
    public static void main(String[] args) {
        String start = new Scanner(System.in).next(), goal = "123804765";
        Map<String, String> parent = new HashMap<>();
        Queue<String> frontier = new ArrayDeque<>(List.of(start));
        parent.put(start, start);
        while (!parent.containsKey(goal)) {
            String board = frontier.remove();
            int blank = board.indexOf('0');
            for (Move move : Move.values()) {
                if (!move.isLegal(blank)) continue;
                String next = move.apply(board, blank);
                if (parent.putIfAbsent(next, board) == null) frontier.add(next);
            }
        }
        int length = 0;
        for (String board = goal; !board.equals(start); board = parent.get(board)) length++;
        System.out.println(length);
    }
}
