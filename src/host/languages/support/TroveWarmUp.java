import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** Does what first-year programs do. The JDK's classes that it takes to compile and run this go in the archive. */
public class TroveWarmUp {
    enum Move { LEFT, RIGHT }

    record Place(int x, int y) {}

    static final int MOST_MOVES = 4;

    public static void main(String[] args) throws Exception {
        com.sun.tools.javac.Main.compile(new String[] {"-proc:none", "-XDstringConcat=inline", "TroveWarmUp.java"});
        for (int moves = 0; moves < MOST_MOVES && !(moves == 'q'); moves++) {
            System.out.print("Move " + (moves % 2 == 0 ? "left" : "right") + -moves);
        }
        Scanner in = new Scanner("5 2.5 left\nAda Lovelace\n");
        Map<Place, Double> worth = new HashMap<>();
        worth.put(new Place(in.nextInt(), new Random().nextInt(4)), in.nextDouble());
        List<String> words = new ArrayList<>(new TreeSet<>(Arrays.asList(in.next().toUpperCase().split("\\s+"))));
        switch (Move.valueOf(words.get(0))) {
            case LEFT -> words.add(in.nextLine().trim() + 1);
            default -> throw new InputMismatchException();
        }
        for (String word : words) System.out.printf("%-8s %3d %.2f%n", word, word.length(), Math.sqrt(2));
        System.out.println(words.stream().map(String::trim).sorted().collect(Collectors.joining(", ")) + worth);
        Path path = Paths.get("words.txt");
        try (PrintWriter out = new PrintWriter(new FileWriter(path.toFile()))) {
            new LinkedList<>(words).forEach(word -> out.println(word));
        }
        try (BufferedReader lines = new BufferedReader(new FileReader(path.toFile()))) {
            System.out.println(lines.readLine() + Files.readAllLines(path) + new Scanner(path.toFile()).hasNextLine());
        }
    }
}
