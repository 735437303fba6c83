import java.util.*;

public class Main {
    record Step(String board, char tile, Step before) {}

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String start = "";
        while (in.hasNext()) start += in.next();
        Set<String> seen = new HashSet<>(Set.of(start));
        Queue<Step> queue = new ArrayDeque<>();
        Step step = new Step(start, ' ', null);
        for (; !step.board.equals("123456780"); step = queue.remove()) {
            int z = step.board.indexOf('0');
            for (int to : new int[] {z % 3 < 2 ? z + 1 : 9, z + 3, z % 3 > 0 ? z - 1 : 9, z - 3}) {
                if (to < 0 || to > 8) continue;
                char[] c = step.board.toCharArray();
                c[z] = c[to];
                c[to] = '0';
                String next = new String(c);
                if (seen.add(next)) queue.add(new Step(next, c[z], step));
            }
        }
        LinkedList<String> tiles = new LinkedList<>();
        for (; step.before != null; step = step.before) tiles.addFirst("" + step.tile);
        System.out.println(String.join(" ", tiles));
    }
}
