import java.util.*;

class Node implements Comparable<Node> {
    final String state;
    final int depth;
    int wrong;

    Node(String state, int depth) {
        this.state = state;
        this.depth = depth;
        for (int i = 0; i < 9; i++) if (state.charAt(i) != '0' && state.charAt(i) != "123804765".charAt(i)) wrong++;
    }

    @Override
    public int compareTo(Node that) { return (depth + wrong) - (that.depth + that.wrong); }
}

public class Main {
    static Scanner input = new Scanner(System.in);
    static String[] near = {"13", "024", "15", "046", "1357", "248", "37", "468", "57"};

    public static void main(String[] args) {
        PriorityQueue<Node> open = new PriorityQueue<>();
        HashSet<String> closed = new HashSet<>();
        Node node = new Node(input.next(), 0);
        while (node.wrong > 0) {
            if (closed.add(node.state)) {
                int blank = node.state.indexOf('0');
                for (char cell : near[blank].toCharArray()) {
                    StringBuilder next = new StringBuilder(node.state);
                    next.setCharAt(blank, next.charAt(cell - '0'));
                    next.setCharAt(cell - '0', '0');
                    if (!closed.contains(next.toString())) open.offer(new Node(next.toString(), node.depth + 1));
                }
            }
            node = open.poll();
        }
        System.out.println(node.depth);
    }
}
