import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Scanner;

/** Pacman. The tasks are in the task sheet. */
public class Pacman {
    /** Gives the map as an array of rows. Each row is an array of characters. */
    static char[][] loadMap(String fileName) throws IOException {
        String[] lines = new String(Files.readAllBytes(Paths.get(fileName))).split("\r?\n");
        char[][] map = new char[lines.length][];
        for (int row = 0; row < lines.length; row++) {
            map[row] = lines[row].toCharArray();
        }
        return map;
    }

    static void printMap(char[][] map) {
        for (char[] row : map) {
            System.out.println(new String(row));
        }
    }

    public static void main(String[] args) throws IOException {
        Scanner keyboard = new Scanner(System.in);
        char[][] map = loadMap(args.length > 0 ? args[0] : "map1.txt");
        printMap(map);
        // Task 2: print where Pacman and the ghosts are.
        while (true) {
            // Task 3: add the other lines of the menu.
            System.out.println("Move Up (U)");
            System.out.println("End game (E)");
            System.out.print("Choose: ");
            String choice = keyboard.hasNextLine() ? keyboard.nextLine().trim().toUpperCase() : "E";
            if (choice.equals("E")) {
                return;
            }
            // Task 1, and tasks 4 to 8: do what the other keys ask.
            System.out.println(choice + " does not work yet.");
        }
    }
}
