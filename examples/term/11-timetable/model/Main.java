import java.util.Scanner;

public class Main {
    static int toMinutes(String time) {
        if (!time.matches("([01][0-9]|2[0-3]):[0-5][0-9]")) {
            throw new IllegalArgumentException("Not a time");
        }
        return 60 * Integer.parseInt(time.substring(0, 2)) + Integer.parseInt(time.substring(3));
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("What time? ");
        try {
            System.out.println("Minutes since midnight: " + toMinutes(keyboard.nextLine()));
        } catch (IllegalArgumentException error) {
            System.err.println(error.getMessage());
            System.exit(1);
        }
    }
}
