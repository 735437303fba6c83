import java.util.*;

public class Main {
    static Scanner sc = new Scanner(System.in);
    static Queue<String> states = new LinkedList<String>();
    static Queue<Integer> counts = new LinkedList<Integer>();
    static HashMap<String, Boolean> used = new HashMap<String, Boolean>();

    static void add(String s, int a, int b, int count) {
        String t = s.substring(0, a) + s.charAt(b) + s.substring(a + 1, b) + s.charAt(a) + s.substring(b + 1);
        if (used.containsKey(t) == false) {
            used.put(t, true);
            states.add(t);
            counts.add(count);
        }
    }

    public static void main(String[] args) {
        String s = sc.nextLine();
        int count = 0;
        used.put(s, true);
        while (s.compareTo("123804765") != 0) {
            int p = s.indexOf("0");
            if (p != 0 && p != 1 && p != 2) add(s, p - 3, p, count + 1);
            if (p != 6 && p != 7 && p != 8) add(s, p, p + 3, count + 1);
            if (p != 0 && p != 3 && p != 6) add(s, p - 1, p, count + 1);
            if (p != 2 && p != 5 && p != 8) add(s, p, p + 1, count + 1);
            s = states.remove();
            count = counts.remove();
        }
        System.out.println(count);
        sc.close();
    }
}
