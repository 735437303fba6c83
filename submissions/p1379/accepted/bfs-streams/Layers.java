import static java.util.stream.Collectors.toSet;

import java.util.*;
import java.util.stream.*;

public class Layers {
    record Board(String cells) {
        Stream<Board> moves() {
            int gap = cells.indexOf('0');
            return IntStream.of(gap - 3, gap + 3, gap - 1, gap + 1)
                    .filter(i -> i >= 0 && i < 9 && (i / 3 == gap / 3 || i % 3 == gap % 3))
                    .mapToObj(cells::charAt)
                    .map(tile -> new Board(cells.replace(tile, '#').replace('0', tile).replace('#', '0')));
        }
    }

    public static void main(String... args) throws Exception {
        var goal = new Board("123804765");
        Set<Board> before = Set.of();
        Set<Board> layer = Set.of(new Board(new String(System.in.readAllBytes()).strip()));
        var moves = 0;
        while (!layer.contains(goal)) {
            var old = before; // a move never stays in its layer, so two layers are enough
            before = layer;
            layer = layer.stream().flatMap(Board::moves).filter(b -> !old.contains(b)).collect(toSet());
            moves++;
        }
        System.out.printf("%d%n", moves);
    }
}
