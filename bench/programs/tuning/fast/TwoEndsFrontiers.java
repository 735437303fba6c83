import java.util.*;

class Frontier {
    private Set<Long> previous = new HashSet<>();
    Set<Long> current = new HashSet<>();
    int radius;

    Frontier(String digits) { current.add(Long.valueOf(digits, 16)); }

    void grow() {
        Set<Long> next = new HashSet<>();
        for (long board : current) {
            int gap = 0;
            while ((board >>> gap & 0xF) != 0) gap += 4;
            for (int shift : new int[] {gap - 12, gap + 12, gap - 4, gap + 4}) {
                if (shift < 0 || shift > 32 || (shift / 12 != gap / 12 && shift % 12 != gap % 12)) continue;
                long tile = board >>> shift & 0xF;
                Long moved = board - (tile << shift) + (tile << gap);
                if (!previous.contains(moved)) next.add(moved);
            }
        }
        previous = current;
        current = next;
        radius++;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        Frontier forward = new Frontier(scanner.next()), backward = new Frontier("123804765");
        scanner.close();
        while (forward.current.stream().noneMatch(backward.current::contains)) {
            (forward.radius <= backward.radius ? forward : backward).grow();
        }
        System.out.println(forward.radius + backward.radius);
    }
}
