import java.util.*;

public class Main {
    public static void main(String[] args) {
        String start = new Scanner(System.in).next();
        Set<String> seen = new HashSet<>();
        List<String> level = new ArrayList<>();
        level.add(start);
        seen.add(start);
        int steps = 0;
        while (!level.isEmpty()) {
            steps++;
            List<String> nextLevel = new ArrayList<>();
            for (String s : level) {
                if (s.equals("123804765")) {
                    System.out.println(steps);
                    return;
                }
                int z = s.indexOf('0');
                for (int t : new int[] {z - 1, z + 1, z - 3, z + 3}) {
                    if (t < 0 || t >= s.length()) continue;
                    char c = s.charAt(t);
                    String n = s.replace(c, '#').replace('0', c).replace('#', '0');
                    if (seen.add(n)) nextLevel.add(n);
                }
            }
            level = nextLevel;
        }
    }
}
