import java.util.*;
import java.util.function.*;

public class Main {
    static <T> OptionalInt distance(T from, Predicate<T> isGoal, Function<T, List<T>> successors) {
        Map<T, Integer> depth = new LinkedHashMap<>();
        Deque<T> open = new ArrayDeque<>();
        depth.put(from, 0);
        for (T node = from; node != null; node = open.poll()) {
            int d = depth.get(node);
            if (isGoal.test(node)) return OptionalInt.of(d);
            successors.apply(node).forEach(next -> depth.computeIfAbsent(next, key -> {
                open.add(key);
                return d + 1;
            }));
        }
        return OptionalInt.empty();
    }

    static List<String> slides(String board) {
        int gap = board.indexOf('0');
        List<String> result = new ArrayList<>();
        IntConsumer slide = cell -> {
            StringBuilder b = new StringBuilder(board);
            b.setCharAt(gap, b.charAt(cell));
            b.setCharAt(cell, '0');
            result.add(b.toString());
        };
        if (gap / 3 != 0) slide.accept(gap - 3);
        if (gap % 3 != 2) slide.accept(gap + 1);
        if (gap / 3 != 2) slide.accept(gap + 3);
        if (gap % 3 != 0) slide.accept(gap - 1);
        return result;
    }

    public static void main(String[] args) {
        System.out.println(distance(new Scanner(System.in).next(), "123804765"::equals, Main::slides).orElse(-1));
    }
}
