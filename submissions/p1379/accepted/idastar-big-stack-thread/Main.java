import java.io.*;

public class Main implements Runnable {
    final char[] b = new char[9];

    public static void main(String[] args) {
        new Thread(null, new Main(), "solver", 1 << 26).start();
    }

    public void run() {
        try (Reader in = new InputStreamReader(System.in);
                PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out))) {
            int h = 0, blank = 0;
            for (int i = 0; i < 9; i++) {
                b[i] = (char) in.read();
                if (b[i] == '0') blank = i;
                else h += away(b[i], i);
            }
            int bound = h;
            while (!search(blank, -1, h, bound)) bound += 2;
            out.println(bound);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int away(char tile, int cell) {
        int home = "123804765".indexOf(tile);
        return Math.abs(home / 3 - cell / 3) + Math.abs(home % 3 - cell % 3);
    }

    boolean search(int blank, int came, int h, int left) {
        if (h == 0 || h > left) return h == 0;
        for (int d = -3; d <= 3; d += 2) {
            int to = blank + d;
            if (to < 0 || to > 8 || to == came || (d * d == 1 && to / 3 != blank / 3)) continue;
            char tile = b[blank] = b[to];
            if (search(to, blank, h - away(tile, to) + away(tile, blank), left - 1)) return true;
            b[to] = tile;
        }
        return false;
    }
}
