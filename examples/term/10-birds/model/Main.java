import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

public class Main {
    public static void main(String[] args) throws IOException {
        int seen = 0;
        try (PrintWriter rare = new PrintWriter("rare.txt")) {
            for (String line : Files.readAllLines(Path.of("birds.txt"))) {
                String[] parts = line.split(",");
                int count = Integer.parseInt(parts[1]);
                seen += count;
                if (count < 5) {
                    rare.println(parts[0]);
                }
            }
        }
        System.out.println("Birds seen: " + seen);
    }
}
