import java.util.Scanner;

/** The only class that reads and prints. */
public class UI {
    private final Scanner keyboard = new Scanner(System.in);

    public int askCombination() {
        return askNumber("Enter combination for the treasure chest (5-10): ", 5, 10, "Invalid combination.");
    }

    public int askMoves() {
        return askNumber("Enter maximum allowed moves: ", 0, Integer.MAX_VALUE, "Invalid number of moves.");
    }

    public String askName() {
        return ask("Enter player name: ");
    }

    public char askMove() {
        return (ask("Move (l/r/p/d): ").toLowerCase() + " ").charAt(0);
    }

    public void showState(Game game) {
        System.out.println(game);
    }

    public void showEnding(boolean isWon) {
        System.out.println(isWon ? "You unlocked the treasure!" : "You lose.");
    }

    private int askNumber(String question, int least, int most, String complaint) {
        while (true) {
            String answer = ask(question);
            int number = answer.matches("\\d{1,9}") ? Integer.parseInt(answer) : -1;
            if (number >= least && number <= most) return number;
            System.out.println(complaint);
        }
    }

    private String ask(String question) {
        System.out.print(question);
        return keyboard.nextLine().trim();
    }
}
