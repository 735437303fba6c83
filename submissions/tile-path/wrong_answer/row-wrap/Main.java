import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        StringBuilder first = new StringBuilder();
        for (int i = 0; i < 9; i++) first.append(sc.nextInt());
        String start = first.toString();

        Map<String, String> cameFrom = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        cameFrom.put(start, start);
        queue.add(start);
        while (!cameFrom.containsKey("123456780")) {
            String board = queue.remove();
            int empty = board.indexOf('0');
            for (int cell : new int[] {empty - 3, empty - 1, empty + 1, empty + 3}) {
                if (cell < 0 || cell >= 9) continue;
                char[] after = board.toCharArray();
                after[empty] = after[cell];
                after[cell] = '0';
                String key = String.valueOf(after);
                if (cameFrom.putIfAbsent(key, board) == null) queue.add(key);
            }
        }

        LinkedList<String> tiles = new LinkedList<>();
        for (String at = "123456780"; !at.equals(start); at = cameFrom.get(at)) {
            tiles.addFirst("" + cameFrom.get(at).charAt(at.indexOf('0')));
        }
        System.out.println(String.join(" ", tiles));
    }
}
