import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;

public class Receipt {
    public static void main(String[] args) throws IOException {
        Path basket = Path.of(args[0]);
        if (!Files.exists(basket)) {
            System.out.println("Cannot read " + basket);
            System.exit(2);
        }
        double total = printItems(Files.readAllLines(basket));
        System.out.println(amount("Total", total));

        System.out.print("People? ");
        String share = amount("Each pays", total / new Scanner(System.in).nextInt());
        System.out.println(share);
        Files.writeString(Path.of("share.txt"), share + "\n");
    }

    private static double printItems(List<String> lines) {
        double total = 0;
        for (int index = 0; index < lines.size(); index++) {
            if (!lines.get(index).matches("\\d+ \\d+(\\.\\d+)? .+")) {
                System.out.println("I do not understand line " + (index + 1) + ".");
                System.exit(3);
            }
            String[] parts = lines.get(index).split(" ", 3);
            double cost = Integer.parseInt(parts[0]) * Double.parseDouble(parts[1]);
            System.out.println(amount(parts[2], cost));
            total += cost;
        }
        return total;
    }

    private static String amount(String label, double value) {
        return String.format(Locale.ROOT, "%s: %.2f", label, value);
    }
}
