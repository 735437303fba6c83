import java.io.*;

// IDA* that updates the estimate for the one tile that moved.
class Fifteen {
    static final int[][] COST = new int[16][16];
    static final int[] tiles = new int[16];

    static boolean step(int blank, int to, int came, int h, int left) {
        if (to == came) return false;
        int tile = tiles[blank] = tiles[to];
        boolean done = search(to, blank, h - COST[tile][to] + COST[tile][blank], left - 1);
        tiles[to] = tile;
        return done;
    }

    static boolean search(int z, int came, int h, int left) {
        return h <= left && (h == 0
                || z % 4 < 3 && step(z, z + 1, came, h, left)
                || z < 12 && step(z, z + 4, came, h, left)
                || z % 4 > 0 && step(z, z - 1, came, h, left)
                || z > 3 && step(z, z - 4, came, h, left));
    }

    public static void main(String[] args) throws IOException {
        for (int tile = 1; tile < 16; tile++)
            for (int cell = 0; cell < 16; cell++)
                COST[tile][cell] = Math.abs(cell / 4 - (tile - 1) / 4) + Math.abs(cell % 4 - (tile - 1) % 4);
        String[] words = new String(System.in.readAllBytes()).trim().split("\\s+");
        int blank = 0, h = 0;
        for (int cell = 0; cell < 16; cell++) {
            tiles[cell] = Integer.parseInt(words[cell]);
            h += COST[tiles[cell]][cell];
            if (tiles[cell] == 0) blank = cell;
        }
        int bound = h;
        while (!search(blank, -1, h, bound)) bound += 2;
        System.out.println(bound);
    }
}
