import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** The robot hunt. The tasks are in the task sheet. */
public class Hunt {
    static final String[] TYPES = {"square", "triangle", "circle"};
    static final Scanner KEYBOARD = new Scanner(System.in);

    static String ask(String question) {
        System.out.print(question);
        return KEYBOARD.nextLine().trim();
    }

    static int askNumber(String question) {
        return Integer.parseInt(ask(question));
    }

    /** Gives {row, column} for each cell that has one of these symbols. Both count from 0. */
    static List<int[]> find(char[][] field, String symbols) {
        List<int[]> cells = new ArrayList<>();
        for (int row = 0; row < field.length; row++) {
            for (int column = 0; column < field[row].length; column++) {
                if (symbols.indexOf(field[row][column]) >= 0) {
                    cells.add(new int[] {row, column});
                }
            }
        }
        return cells;
    }

    public static void main(String[] args) {
        int level = askNumber("Level? ");
        int[] scores = new int[TYPES.length];
        for (int type = 0; type < TYPES.length; type++) {
            scores[type] = askNumber("Score of a " + TYPES[type] + "? ");
        }
        char[][] field = new char[askNumber("Rows? ")][];
        for (int row = 0; row < field.length; row++) {
            field[row] = ask("").toCharArray();
        }

        List<int[]> robots = find(field, "R");
        if (robots.size() < 1 || robots.size() > 2) {
            System.out.println("Refused: robots. Place 1 or 2.");
            return;
        }
        // Task 4: check the number of treasures.

        int[] wishlist = new int[TYPES.length];
        if (level > 1) {
            for (int type = 0; type < TYPES.length; type++) {
                wishlist[type] = askNumber("How many " + TYPES[type] + "s? ");
            }
        }
        int minutes = askNumber("Minutes? ");
        int seconds = askNumber("Seconds? ");

        // Task 1: move the robot, and print a line like this after each step.
        int[] robot = robots.get(0);
        System.out.println("Step 1: " + (robot[0] + 1) + " " + (robot[1] + 1));
        // Tasks 1 to 3: print the result, the haul and the total. Then sort the haul.
    }
}
