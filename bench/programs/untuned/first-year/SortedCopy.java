import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] a = new int[in.nextInt()];
        for (int i = 0; i < a.length; i++) a[i] = in.nextInt();
        System.out.println(String.format("%d %d", range(a), rises(a)));
    }

    static int range(int[] a) {
        int[] b = Arrays.copyOf(a, a.length);
        Arrays.sort(b);
        return b[b.length - 1] - b[0];
    }

    static int rises(int[] a) {
        int c = 0;
        for (int i = 1; i < a.length; i++) if (a[i - 1] < a[i]) c++;
        return c;
    }
}
