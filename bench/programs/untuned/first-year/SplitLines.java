import java.util.Scanner;

public class Main {
    static Scanner scan = new Scanner(System.in);

    public static void main(String[] args) {
        int count = Integer.parseInt(scan.nextLine().trim());
        String[] parts = scan.nextLine().split(" ");
        int smallest = Integer.MAX_VALUE;
        int largest = Integer.MIN_VALUE;
        int ups = 0;
        for (int i = 0; i < count; i++) {
            int value = Integer.parseInt(parts[i]);
            if (i > 0 && value > Integer.parseInt(parts[i - 1])) {
                ups += 1;
            }
            smallest = value < smallest ? value : smallest;
            largest = value > largest ? value : largest;
        }
        System.out.print(largest - smallest);
        System.out.print(" ");
        System.out.println(ups);
    }
}
