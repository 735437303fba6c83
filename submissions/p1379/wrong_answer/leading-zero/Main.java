import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int number = input.nextInt();
        String start = Integer.toString(number);

        HashMap<String, Integer> steps = new HashMap<>();
        LinkedList<String> list = new LinkedList<>();
        steps.put(start, 0);
        list.add(start);
        while (!list.isEmpty() && !steps.containsKey("123804765")) {
            String now = list.removeFirst();
            for (int i = 0; i < now.length(); i++) {
                if (now.charAt(i) != '0') continue;
                for (int j = 0; j < now.length(); j++) {
                    if (Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3) != 1) continue;
                    char[] cells = now.toCharArray();
                    cells[i] = cells[j];
                    cells[j] = '0';
                    String next = new String(cells);
                    if (steps.get(next) == null) {
                        steps.put(next, steps.get(now) + 1);
                        list.add(next);
                    }
                }
            }
        }
        System.out.println(steps.getOrDefault("123804765", -1));
    }
}
