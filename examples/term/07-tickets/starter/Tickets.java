public class Tickets {
    static int ticketPrice(int age) {
        return -1; // Replace this line.
    }

    // Write groupPrice here.
}
