import java.util.Scanner;

public class Main {
    static String chooseMoves(String[] rows) {
        return "U"; // Replace this line.
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String[] rows = {};
        while (input.hasNextLine()) {
            String line = input.nextLine();
            if (line.startsWith("map ")) {
                rows = new String[Integer.parseInt(line.split(" ")[1])];
                for (int row = 0; row < rows.length; row++) {
                    rows[row] = input.nextLine();
                }
            } else if (line.equals("go")) {
                System.out.println(chooseMoves(rows));
            }
        }
    }
}
