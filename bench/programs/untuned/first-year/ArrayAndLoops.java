import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int days = input.nextInt();
        int[] temps = new int[days];
        for (int i = 0; i < days; i++) {
            temps[i] = input.nextInt();
        }
        int low = temps[0];
        int high = temps[0];
        int rises = 0;
        for (int i = 1; i < days; i++) {
            if (temps[i] < low) low = temps[i];
            if (temps[i] > high) high = temps[i];
            if (temps[i] > temps[i - 1]) rises++;
        }
        System.out.println((high - low) + " " + rises);
        input.close();
    }
}
