import java.util.*;

public class Main {
    static final Map<Integer, List<Integer>> ADJACENT = new HashMap<>();

    static {
        for (int i = 0; i < 9; i++) ADJACENT.put(i, new ArrayList<>());
        for (int i = 0; i < 9; i++) {
            if (i % 3 < 2) link(i, i + 1);
            if (i < 6) link(i, i + 3);
        }
    }

    static void link(int a, int b) {
        ADJACENT.get(a).add(b);
        ADJACENT.get(b).add(a);
    }

    public static void main(String[] args) {
        String wanted = new Scanner(System.in).nextLine().strip();
        Queue<Map.Entry<String, Integer>> queue = new LinkedList<>();
        Set<String> known = new HashSet<>(Set.of("123804765"));
        Map.Entry<String, Integer> entry = Map.entry("123804765", 0);
        while (!entry.getKey().equals(wanted)) {
            int blank = entry.getKey().indexOf('0');
            for (int cell : ADJACENT.get(blank)) {
                StringBuffer buffer = new StringBuffer(entry.getKey());
                buffer.setCharAt(blank, buffer.charAt(cell));
                buffer.setCharAt(cell, '0');
                if (!known.contains(buffer.toString())) {
                    known.add(buffer.toString());
                    queue.add(Map.entry(buffer.toString(), entry.getValue() + 1));
                }
            }
            entry = queue.poll();
        }
        System.out.printf("%d\n", entry.getValue());
    }
}
