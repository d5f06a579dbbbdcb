import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Minutes on the bus? ");
        int bus = Integer.parseInt(keyboard.nextLine());
        System.out.print("Minutes on the ferry? ");
        int ferry = Integer.parseInt(keyboard.nextLine());
        int minutes = bus + ferry;
        System.out.println("The journey takes " + minutes / 60 + " h " + minutes % 60 + " min");
    }
}
