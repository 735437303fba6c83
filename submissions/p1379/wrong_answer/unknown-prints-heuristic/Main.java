import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        String board = new Scanner(System.in).next();
        String goal = "123804765";
        // every tile has to walk home, so add up how far each one is
        int moves = 0;
        for (char tile = '1'; tile <= '8'; tile++) {
            int from = board.indexOf(tile), to = goal.indexOf(tile);
            moves += Math.abs(from / 3 - to / 3) + Math.abs(from % 3 - to % 3);
        }
        System.out.println(moves);
    }
}
