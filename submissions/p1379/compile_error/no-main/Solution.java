import java.util.*;

// Written for a site that calls a method: nothing reads the input, and there is no main.
class Solution {
    public int fewestMoves(String start) {
        Map<String, Integer> moves = new HashMap<>(Map.of(start, 0));
        Queue<String> queue = new LinkedList<>(List.of(start));
        while (!queue.isEmpty()) {
            String s = queue.poll();
            int z = s.indexOf('0');
            for (int i : new int[] {z - 3, z + 3, z % 3 > 0 ? z - 1 : -1, z % 3 < 2 ? z + 1 : -1}) {
                if (i < 0 || i > 8) continue;
                String t = s.replace(s.charAt(i), '_').replace('0', s.charAt(i)).replace('_', '0');
                if (moves.putIfAbsent(t, moves.get(s) + 1) == null) queue.add(t);
            }
        }
        return moves.getOrDefault("123804765", -1);
    }
}
