import java.util.HashMap;
import java.util.LinkedList;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String first = input.next();
        Map<String, Integer> steps = new HashMap<>();
        Queue<String> todo = new LinkedList<>();
        steps.put(first, 0);
        todo.add(first);
        int[] offset = {-3, 3, -1, 1};
        while (!steps.containsKey("123804765")) {
            String now = todo.poll();
            int pos = now.indexOf('0');
            for (int o : offset) {
                int to = pos + o;
                if (to < 0 || to > 8 || (to / 3 != pos / 3 && to % 3 != pos % 3)) {
                    continue;
                }
                // swap by going through a temporary character
                char c = now.charAt(to);
                String next = now.replace(c, '#').replace('0', c).replace('#', '0');
                if (!steps.containsKey(next)) {
                    steps.put(next, steps.get(now) + 1);
                    todo.add(next);
                }
            }
        }
        System.out.println(steps.get("123804765"));
    }
}
