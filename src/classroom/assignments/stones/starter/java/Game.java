import java.util.Scanner;

/** The game of Stones. The tasks are in the task sheet. */
public class Game {
    // Make only one Scanner in your whole program.
    private Scanner keyboard = new Scanner(System.in);

    public Game() {
        System.out.print("Enter combination for the treasure chest (5-10): ");
        int combination = Integer.parseInt(keyboard.nextLine());
        // Task 1: ask the other two questions. Make the player, the stones and the chest.
    }

    public String toString() {
        // Task 2: return the state line. Do not print it here.
        return "";
    }

    public void turn() {
        // Tasks 3, 4, 5 and 8: ask for one move, and make it.
    }

    public boolean isOver() {
        // Task 6: return true when the chest is open or no moves are left.
        return false;
    }

    public void play() {
        // Task 7: play the whole game, and print the closing line.
    }
}
