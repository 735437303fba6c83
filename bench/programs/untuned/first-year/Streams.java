import java.util.*;
import java.util.stream.*;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        s.nextLine();
        int[] t = Arrays.stream(s.nextLine().split("\\s+")).mapToInt(Integer::parseInt).toArray();
        IntSummaryStatistics stats = Arrays.stream(t).summaryStatistics();
        long rises = IntStream.range(1, t.length).filter(i -> t[i] > t[i - 1]).count();
        System.out.println(stats.getMax() - stats.getMin() + " " + rises);
    }
}
