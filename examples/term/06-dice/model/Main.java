import java.util.Random;

public class Main {
    public static void main(String[] args) {
        Random random = new Random();
        int count = 0;
        int die = 0;
        while (die != 6) {
            die = random.nextInt(6) + 1;
            count++;
            System.out.println("You threw " + die);
        }
        System.out.println("Throws: " + count);
    }
}
