import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        while (true) {
            System.out.print("Which cabin? ");
            int cabin = Integer.parseInt(keyboard.nextLine());
            if (cabin < 1 || cabin > 40) {
                System.out.println("No such cabin");
            } else if (cabin == 13) {
                System.out.println("That one is closed");
            } else {
                System.out.println("Booked cabin " + cabin);
                break;
            }
        }
    }
}
