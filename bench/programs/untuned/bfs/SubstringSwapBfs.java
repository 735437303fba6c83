import java.util.ArrayList;
import java.util.HashMap;
import java.util.Scanner;

class Main {
    public static String change(String s, int a, int b) {
        int l = Math.min(a, b);
        int r = Math.max(a, b);
        return s.substring(0, l) + s.charAt(r) + s.substring(l + 1, r) + s.charAt(l) + s.substring(r + 1);
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        String s = scan.next();
        int[] xx = {1, 0, -1, 0};
        int[] yy = {0, 1, 0, -1};
        ArrayList<String> all = new ArrayList<>();
        HashMap<String, Integer> times = new HashMap<>();
        all.add(s);
        times.put(s, 0);
        for (int i = 0; i < all.size(); i++) {
            String temp = all.get(i);
            if (temp.equals("123804765")) {
                System.out.println(times.get(temp));
                System.exit(0);
            }
            int loc = temp.indexOf("0");
            for (int j = 0; j < 4; j++) {
                int x = loc / 3 + xx[j];
                int y = loc % 3 + yy[j];
                if (x > -1 && x < 3 && y > -1 && y < 3) {
                    String result = change(temp, loc, 3 * x + y);
                    if (!times.containsKey(result)) {
                        times.put(result, times.get(temp) + 1);
                        all.add(result);
                    }
                }
            }
        }
    }
}
