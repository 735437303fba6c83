import java.util.Arrays;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.Set;

class Main {
    static int[][] home = {{1, 1}, {0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}, {1, 0}};
    static int[][] moves = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static class Matrix {
        int[][] a;
        int row;
        int col;
        int g;
        int h;

        Matrix(int[][] a, int g) {
            this.a = a;
            this.g = g;
            for (int i = 0; i < 3; i++) {
                for (int j = 0; j < 3; j++) {
                    if (a[i][j] == 0) {
                        row = i;
                        col = j;
                    } else {
                        h += Math.abs(i - home[a[i][j]][0]) + Math.abs(j - home[a[i][j]][1]);
                    }
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        char[] input = scanner.next().toCharArray();
        int[][] first = new int[3][3];
        for (int i = 0; i < 9; i++) {
            first[i / 3][i % 3] = input[i] - '0';
        }
        PriorityQueue<Matrix> openList = new PriorityQueue<>((p, q) -> Integer.compare(p.g + p.h, q.g + q.h));
        Set<String> closeList = new HashSet<>();
        openList.add(new Matrix(first, 0));
        while (!openList.isEmpty()) {
            Matrix m = openList.poll();
            if (m.h == 0) {
                System.out.println(m.g);
                System.exit(0);
            }
            if (!closeList.add(Arrays.deepToString(m.a))) {
                continue;
            }
            for (int[] move : moves) {
                int r = m.row + move[0];
                int c = m.col + move[1];
                if (r >= 0 && r < 3 && c >= 0 && c < 3) {
                    int[][] b = {m.a[0].clone(), m.a[1].clone(), m.a[2].clone()};
                    b[m.row][m.col] = b[r][c];
                    b[r][c] = 0;
                    openList.add(new Matrix(b, m.g + 1));
                }
            }
        }
    }
}
