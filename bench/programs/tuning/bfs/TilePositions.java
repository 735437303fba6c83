import java.util.*;

public class Main {
    // Digit t of a key, from the right, is the cell of tile t.
    static int keyOf(String board) {
        int key = 0;
        for (char tile = '8'; tile >= '0'; tile--) key = key * 10 + board.indexOf(tile);
        return key;
    }

    static int search(Set<Integer> older, Set<Integer> layer, int goal) {
        if (layer.contains(goal)) return 0;
        Set<Integer> newer = new HashSet<>();
        for (int key : layer) {
            int blank = key % 10;
            for (int unit = 10; unit <= 100000000; unit *= 10) {
                int cell = key / unit % 10;
                if (Math.abs(cell / 3 - blank / 3) + Math.abs(cell % 3 - blank % 3) == 1)
                    newer.add(key + (blank - cell) * (unit - 1));
            }
        }
        newer.removeAll(older);
        return 1 + search(layer, newer, goal);
    }

    public static void main(String[] args) {
        int start = keyOf(new Scanner(System.in).next());
        System.out.println(search(Collections.emptySet(), Collections.singleton(start), keyOf("123804765")));
    }
}
