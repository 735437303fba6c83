import java.util.*;

public class Main {
    static class Trie {
        Trie[] child = new Trie[9];

        boolean add(byte[] key) {
            Trie node = this;
            boolean created = false;
            for (int i = 0; i < 7; i++) {
                if (node.child[key[i]] == null) {
                    node.child[key[i]] = new Trie();
                    created = true;
                }
                node = node.child[key[i]];
            }
            created |= node.child[key[7]] == null;
            node.child[key[7]] = this;
            return created;
        }
    }

    public static void main(String[] args) {
        String input = new Scanner(System.in).next();
        byte[] s = new byte[11], goal = {1, 2, 3, 8, 0, 4, 7, 6, 5};
        for (int i = 0; i < 9; i++) s[i] = (byte) Character.digit(input.charAt(i), 10);
        s[9] = (byte) input.indexOf('0');
        Trie seen = new Trie();
        seen.add(s);
        Queue<byte[]> queue = new ArrayDeque<>();
        for (; !Arrays.equals(s, 0, 9, goal, 0, 9); s = queue.remove()) {
            for (byte to = 0; to < 9; to++) {
                int gap = Math.abs(to - s[9]);
                if (gap != 3 && !(gap == 1 && to / 3 == s[9] / 3)) continue;
                byte[] t = s.clone();
                t[s[9]] = t[to];
                t[to] = 0;
                t[9] = to;
                t[10]++;
                if (seen.add(t)) queue.add(t);
            }
        }
        System.out.println(s[10]);
    }
}
