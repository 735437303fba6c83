import java.util.*;

// Cuts the last space off the path, which the solved board's path does not have.
public class Main {
    public static void main(String[] args) {
        String start = new Scanner(System.in).nextLine().replace(" ", "");
        Map<String, String> paths = new HashMap<>(Map.of(start, ""));
        Queue<String> queue = new ArrayDeque<>(List.of(start));
        while (!paths.containsKey("123456780")) {
            String s = queue.poll();
            int z = s.indexOf('0');
            for (int i = 0; i < 9; i++) {
                if (Math.abs(i / 3 - z / 3) + Math.abs(i % 3 - z % 3) != 1) continue;
                char[] c = s.toCharArray();
                c[z] = c[i];
                c[i] = '0';
                String t = new String(c);
                if (!paths.containsKey(t)) {
                    paths.put(t, paths.get(s) + c[z] + " ");
                    queue.add(t);
                }
            }
        }
        String path = paths.get("123456780");
        System.out.println(path.substring(0, path.length() - 1));
    }
}
