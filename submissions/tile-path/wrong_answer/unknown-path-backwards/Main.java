import java.util.Scanner;

public class Main {
    static int[] t = new int[9];

    static int apart(int a, int b) {
        return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
    }

    static boolean search(int blank, int previous, int budget) {
        int estimate = 0;
        for (int i = 0; i < 9; i++) if (t[i] != 0) estimate += apart(i, t[i] - 1);
        if (estimate == 0) return true;
        if (estimate > budget) return false;
        for (int i = 0; i < 9; i++) {
            if (i == previous || apart(i, blank) != 1) continue;
            int tile = t[i];
            t[blank] = tile;
            t[i] = 0;
            if (search(i, blank, budget - 1)) {
                System.out.print(tile + " "); // this move is part of the solution
                return true;
            }
            t[i] = tile;
            t[blank] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int blank = 0;
        for (int i = 0; i < 9; i++) {
            t[i] = in.nextInt();
            if (t[i] == 0) blank = i;
        }
        int budget = 0;
        while (!search(blank, -1, budget)) budget++;
        System.out.println();
    }
}
