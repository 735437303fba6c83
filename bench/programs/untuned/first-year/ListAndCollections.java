import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        ArrayList<Integer> readings = new ArrayList<>();
        keyboard.nextInt();
        while (keyboard.hasNextInt()) {
            readings.add(keyboard.nextInt());
        }
        int warmer = 0;
        for (int i = 0; i + 1 < readings.size(); i++) {
            if (readings.get(i) < readings.get(i + 1)) {
                warmer = warmer + 1;
            }
        }
        int range = Collections.max(readings) - Collections.min(readings);
        System.out.println(range + " " + warmer);
    }
}
