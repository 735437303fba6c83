import java.io.*;
import java.util.*;

public class EightPuzzle {
    static int[] goal = {1, 2, 3, 8, 0, 4, 7, 6, 5};
    static Map<String, Integer> cheapest = new HashMap<>();

    // A state is the nine tiles, then the moves so far, then the estimate of the total.
    static int[] scored(int[] s) {
        s[10] = s[9];
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 9; j++)
                if (s[i] != 0 && s[i] == goal[j]) s[10] += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
        return s;
    }

    public static void main(String[] args) {
        Scanner sc;
        try {
            sc = new Scanner(new FileReader("data/board.txt"));
        } catch (FileNotFoundException e) {
            e.printStackTrace();
            sc = new Scanner(System.in);
        }
        int[] s = scored(Arrays.copyOf(sc.next().chars().map(c -> c - '0').toArray(), 11));
        PriorityQueue<int[]> pq = new PriorityQueue<>((x, y) -> x[10] - y[10]);
        for (; s[9] != s[10]; s = pq.poll()) {
            int z = 0;
            while (s[z] != 0) z++;
            for (int to : new int[] {z - 3, z - 1, z + 1, z + 3}) {
                if (to < 0 || to > 8 || to / 3 != z / 3 && to % 3 != z % 3) continue;
                int[] t = s.clone();
                t[z] = t[to];
                t[to] = 0;
                t[9]++;
                String key = Arrays.toString(Arrays.copyOf(t, 9));
                if (cheapest.getOrDefault(key, 99) > t[9]) {
                    cheapest.put(key, t[9]);
                    pq.add(scored(t));
                }
            }
        }
        System.out.println(s[9]);
    }
}