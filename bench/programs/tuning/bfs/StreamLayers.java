import java.util.*;
import java.util.stream.*;

public class Main {
    static Stream<String> moves(String s) {
        int z = s.indexOf('0');
        return IntStream.range(0, 9)
                .filter(i -> Math.abs(i / 3 - z / 3) + Math.abs(i % 3 - z % 3) == 1)
                .mapToObj(i -> {
                    char[] c = s.toCharArray();
                    c[z] = c[i];
                    c[i] = '0';
                    return new String(c);
                });
    }

    public static void main(String[] args) {
        List<String> first = List.of(new Scanner(System.in).next());
        Set<String> seen = new HashSet<>(first);
        System.out.println(
                Stream.iterate(first, layer -> layer.stream().flatMap(Main::moves).filter(seen::add).toList())
                        .takeWhile(layer -> !layer.contains("123804765"))
                        .count());
    }
}
