import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int last = sc.nextInt();
        int min = last, max = last, up = 0;
        while (--n > 0) {
            int t = sc.nextInt();
            min = Math.min(min, t);
            max = Math.max(max, t);
            if (t > last) up++;
            last = t;
        }
        System.out.printf("%d %d%n", max - min, up);
    }
}
