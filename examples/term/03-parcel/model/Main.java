import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Weight in grams? ");
        int grams = Integer.parseInt(keyboard.nextLine());
        if (grams <= 0) {
            System.out.println("Not a weight");
        } else if (grams <= 100) {
            System.out.println("Postage: 2 coins");
        } else if (grams <= 2000) {
            System.out.println("Postage: 5 coins");
        } else {
            System.out.println("Too heavy");
        }
    }
}
