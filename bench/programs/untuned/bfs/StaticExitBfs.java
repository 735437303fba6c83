import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.LinkedList;

class Main {
    static HashMap<String, Integer> dist = new HashMap<>();
    static LinkedList<String> list = new LinkedList<>();

    static void push(String s, int d) {
        if (s.equals("123804765")) {
            System.out.println(d);
            System.exit(0);
        }
        if (dist.get(s) == null) {
            dist.put(s, d);
            list.addLast(s);
        }
    }

    static String move(String s, int a, int b) {
        char[] ch = s.toCharArray();
        ch[a] = ch[b];
        ch[b] = '0';
        return new String(ch);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        push(br.readLine().trim(), 0);
        while (!list.isEmpty()) {
            String s = list.removeFirst();
            int d = dist.get(s) + 1;
            int p = s.indexOf('0');
            if (p > 2) {
                push(move(s, p, p - 3), d);
            }
            if (p < 6) {
                push(move(s, p, p + 3), d);
            }
            if (p % 3 != 0) {
                push(move(s, p, p - 1), d);
            }
            if (p % 3 != 2) {
                push(move(s, p, p + 1), d);
            }
        }
    }
}
