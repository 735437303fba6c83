import java.util.*;

public class Main {
    public static void main(String[] args) {
        ArrayList<Integer> start = new ArrayList<>();
        for (String digit : new Scanner(System.in).next().split("")) start.add(Integer.valueOf(digit));
        List<Integer> target = Arrays.asList(1, 2, 3, 8, 0, 4, 7, 6, 5);
        HashMap<List<Integer>, Integer> steps = new HashMap<>();
        Queue<ArrayList<Integer>> todo = new LinkedList<>();
        steps.put(start, 0);
        todo.add(start);
        while (!todo.peek().equals(target)) {
            ArrayList<Integer> now = todo.poll();
            int hole = now.indexOf(0);
            for (int other = 0; other < 9; other++) {
                int rows = Math.abs(other / 3 - hole / 3), cols = Math.abs(other % 3 - hole % 3);
                if (rows + cols == 1) {
                    ArrayList<Integer> copy = new ArrayList<>(now);
                    Collections.swap(copy, hole, other);
                    if (steps.get(copy) == null) {
                        steps.put(copy, steps.get(now) + 1);
                        todo.add(copy);
                    }
                }
            }
        }
        System.out.println(steps.get(target));
    }
}
