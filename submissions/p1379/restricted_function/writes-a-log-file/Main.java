import java.io.*;
import java.util.*;

// Right, but logs to a file. That is RF where the API guard is the only wall.
public class Main {
    public static void main(String[] args) throws IOException {
        Set<String> layer = Set.of(new Scanner(System.in).next());
        Set<String> seen = new HashSet<>(layer);
        int depth = 0;
        try (PrintWriter log = new PrintWriter("search.log")) {
            while (!layer.contains("123804765")) {
                log.println("depth " + depth++ + ": " + layer.size() + " boards");
                Set<String> next = new HashSet<>();
                for (String s : layer) {
                    int z = s.indexOf('0');
                    for (int i = 0; i < 9; i++) {
                        if (Math.abs(i / 3 - z / 3) + Math.abs(i % 3 - z % 3) != 1) continue;
                        char[] c = s.toCharArray();
                        c[z] = c[i];
                        c[i] = '0';
                        String t = new String(c);
                        if (seen.add(t)) next.add(t);
                    }
                }
                layer = next;
            }
        }
        System.out.println(depth);
    }
}
