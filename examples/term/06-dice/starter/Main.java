import java.util.Random;

public class Main {
    public static void main(String[] args) {
        Random random = new Random();
        // Write your program here.
    }
}
