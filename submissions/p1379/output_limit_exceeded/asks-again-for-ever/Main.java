import java.io.*;

// Wants spaces between the tiles, and keeps asking for them after the input has ended.
public class Main {
    static String readBoard(BufferedReader in) throws IOException {
        String line = in.readLine();
        while (line == null || line.split(" ").length != 9) {
            System.out.println("That is not a board. Please type the nine tiles on one line, row by row,"
                    + " with a space between them and 0 for the blank, for example: 2 8 3 1 0 4 7 6 5");
            line = in.readLine();
        }
        return line.replace(" ", "");
    }

    static boolean solvable(String s, int came, int moves) {
        if (moves == 0) return s.equals("123804765");
        int z = s.indexOf('0');
        for (int i = 0; i < 9; i++) {
            if (i == came || Math.abs(i / 3 - z / 3) + Math.abs(i % 3 - z % 3) != 1) continue;
            char[] c = s.toCharArray();
            c[z] = c[i];
            c[i] = '0';
            if (solvable(new String(c), z, moves - 1)) return true;
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        String board = readBoard(new BufferedReader(new InputStreamReader(System.in)));
        int moves = 0;
        while (!solvable(board, -1, moves)) moves++;
        System.out.println(moves);
    }
}
