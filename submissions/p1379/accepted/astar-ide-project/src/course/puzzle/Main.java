package course.puzzle;

import course.puzzle.model.Board;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.err.print("Board: ");
        System.out.println(new Solver().solve(Board.parse(keyboard.nextLine())));
        keyboard.close();
    }
}
