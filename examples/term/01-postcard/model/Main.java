public class Main {
    public static void main(String[] args) {
        System.out.println("Dear Sam,");
        System.out.println("The island is \"very\" windy.");
        System.out.println("See you in 3 days!");
    }
}
