import java.util.*;

public class Main {
    static HashMap<String, Integer> dist = new HashMap<>();
    static ArrayDeque<String> queue = new ArrayDeque<>();

    static void visit(String from, int blank, int cell) {
        char[] a = from.toCharArray();
        a[blank] = a[cell];
        a[cell] = '0';
        String to = String.valueOf(a);
        if (dist.putIfAbsent(to, dist.get(from) + 1) == null) queue.add(to);
    }

    public static void main(String[] args) {
        String start = new Scanner(System.in).nextLine().trim();
        dist.put(start, 0);
        queue.add(start);
        while (!dist.containsKey("123804765")) {
            String s = queue.remove();
            int p = s.indexOf('0');
            if (p >= 3) visit(s, p, p - 3);
            if (p <= 5) visit(s, p, p + 3);
            if (p != 0 && p != 3) visit(s, p, p - 1);
            if (p != 2 && p != 8) visit(s, p, p + 1);
        }
        System.out.println(dist.get("123804765"));
    }
}
