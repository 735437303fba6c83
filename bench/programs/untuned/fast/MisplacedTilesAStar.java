import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Scanner;

class State {
    String board;
    int step;
    int wrong;

    State(String board, int step) {
        this.board = board;
        this.step = step;
        for (int i = 0; i < 9; i++) {
            if (board.charAt(i) != '0' && board.charAt(i) != "123804765".charAt(i)) {
                wrong++;
            }
        }
    }
}

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        PriorityQueue<State> open = new PriorityQueue<State>(new Comparator<State>() {
            @Override
            public int compare(State a, State b) {
                return (a.step + a.wrong) - (b.step + b.wrong);
            }
        });
        HashSet<String> closed = new HashSet<String>();
        open.offer(new State(in.next(), 0));
        int[][] dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        while (!open.isEmpty()) {
            State now = open.poll();
            if (now.wrong == 0) {
                System.out.println(now.step);
                break;
            }
            if (!closed.add(now.board)) {
                continue;
            }
            int p = now.board.indexOf("0");
            for (int[] d : dirs) {
                int r = p / 3 + d[0];
                int c = p % 3 + d[1];
                if (r >= 0 && r < 3 && c >= 0 && c < 3) {
                    StringBuilder sb = new StringBuilder(now.board);
                    sb.setCharAt(p, sb.charAt(r * 3 + c));
                    sb.setCharAt(r * 3 + c, '0');
                    String next = sb.toString();
                    if (!closed.contains(next)) {
                        open.offer(new State(next, now.step + 1));
                    }
                }
            }
        }
    }
}
