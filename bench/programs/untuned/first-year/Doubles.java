import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        try (Scanner reader = new Scanner(System.in)) {
            int total = reader.nextInt();
            double[] degrees = new double[total];
            double top = -1e9, bottom = 1e9;
            int better = 0;
            for (int k = 0; k < total; k++) {
                degrees[k] = reader.nextDouble();
                top = Math.max(top, degrees[k]);
                bottom = Math.min(bottom, degrees[k]);
                if (k != 0 && degrees[k] - degrees[k - 1] > 0) better++;
            }
            System.out.println((int) (top - bottom) + " " + better);
        }
    }
}
