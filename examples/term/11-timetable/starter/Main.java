import java.util.Scanner;

public class Main {
    static int toMinutes(String time) {
        return 0; // Replace this line.
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        // Write your main program here.
    }
}
