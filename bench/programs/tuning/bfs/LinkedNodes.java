import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        String state;
        Node parent, next;

        int depth() { return parent == null ? 0 : 1 + parent.depth(); }
    }

    static Node tail;
    static HashSet<String> closed = new HashSet<>(400000);

    static void enqueue(String state, Node parent) {
        if (!closed.add(state)) return;
        Node node = new Node();
        node.state = state;
        node.parent = parent;
        if (tail != null) tail.next = node;
        tail = node;
    }

    public static void main(String[] args) throws IOException {
        enqueue(new String(new DataInputStream(System.in).readNBytes(9)), null);
        Node head = tail;
        for (; !head.state.equals("123804765"); head = head.next) {
            int z = head.state.indexOf('0');
            int[] cells = switch (z) {
                case 0, 8 -> new int[] {Math.abs(z - 1), Math.abs(z - 3)};
                case 2, 6 -> new int[] {z == 2 ? 1 : 7, z == 2 ? 5 : 3};
                case 1, 7 -> new int[] {z - 1, z + 1, 4};
                case 3, 5 -> new int[] {z - 3, z + 3, 4};
                default -> new int[] {1, 3, 5, 7};
            };
            for (int cell : cells) {
                char[] c = head.state.toCharArray();
                c[z] = c[cell];
                c[cell] = '0';
                enqueue(String.copyValueOf(c), head);
            }
        }
        System.out.println(head.depth());
    }
}
