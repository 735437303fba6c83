import java.util.HashSet;
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;

class Main {
    static class Board {
        int[][] grid = new int[3][3];
        int x;
        int y;
        int count;

        String key() {
            String s = "";
            for (int i = 0; i < 3; i++) {
                for (int j = 0; j < 3; j++) {
                    s += grid[i][j];
                }
            }
            return s;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String str = sc.nextLine();
        Board begin = new Board();
        for (int i = 0; i < 9; i++) {
            begin.grid[i / 3][i % 3] = str.charAt(i) - '0';
        }
        begin.x = str.indexOf('0') / 3;
        begin.y = str.indexOf('0') % 3;
        int[] mx = {0, 1, 0, -1};
        int[] my = {1, 0, -1, 0};
        Queue<Board> queue = new LinkedList<>();
        Set<String> used = new HashSet<>();
        queue.add(begin);
        used.add(begin.key());
        while (!queue.isEmpty()) {
            Board b = queue.poll();
            if (b.key().equals("123804765")) {
                System.out.println(b.count);
                return;
            }
            for (int k = 0; k < 4; k++) {
                Board n = new Board();
                n.x = b.x + mx[k];
                n.y = b.y + my[k];
                if (n.x < 0 || n.x > 2 || n.y < 0 || n.y > 2) {
                    continue;
                }
                for (int i = 0; i < 3; i++) {
                    n.grid[i] = b.grid[i].clone();
                }
                n.grid[b.x][b.y] = n.grid[n.x][n.y];
                n.grid[n.x][n.y] = 0;
                n.count = b.count + 1;
                if (used.add(n.key())) {
                    queue.add(n);
                }
            }
        }
    }
}
