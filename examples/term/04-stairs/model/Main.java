import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("How many steps? ");
        int steps = Integer.parseInt(keyboard.nextLine());
        int blocks = 0;
        for (int width = 1; width <= steps; width++) {
            System.out.println("#".repeat(width));
            blocks += width;
        }
        System.out.println("Blocks: " + blocks);
    }
}
