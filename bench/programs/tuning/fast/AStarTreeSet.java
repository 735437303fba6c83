import java.util.*;

public class Main {
    Map<String, Integer> gScore = new HashMap<>(), fScore = new HashMap<>();
    TreeSet<String> openSet = new TreeSet<>((a, b) -> {
        int byScore = fScore.get(a).compareTo(fScore.get(b));
        return byScore != 0 ? byScore : a.compareTo(b);
    });
    String goal = "123804765";

    void consider(String board, int tentative) {
        Integer known = gScore.get(board);
        if (known != null && known <= tentative) return;
        if (known != null) openSet.remove(board);
        int h = 0;
        for (char tile = '1'; tile <= '8'; tile++) {
            int a = board.indexOf(tile), b = goal.indexOf(tile);
            h += Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
        }
        gScore.put(board, tentative);
        fScore.put(board, tentative + h);
        openSet.add(board);
    }

    int run(String start) {
        consider(start, 0);
        while (!openSet.first().equals(goal)) {
            String current = openSet.pollFirst();
            int z = current.indexOf('0');
            for (int[] d : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int r = z / 3 + d[0], c = z % 3 + d[1];
                if (Math.min(r, c) < 0 || Math.max(r, c) > 2) continue;
                char[] cells = current.toCharArray();
                cells[z] = cells[3 * r + c];
                cells[3 * r + c] = '0';
                consider(String.valueOf(cells), gScore.get(current) + 1);
            }
        }
        return gScore.get(goal);
    }

    public static void main(String[] args) {
        System.out.println(new Main().run(new Scanner(System.in).next()));
    }
}
