public class Tickets {
    static int ticketPrice(int age) {
        if (age < 5) {
            return 0;
        }
        if (age < 18) {
            return 4;
        }
        return age >= 65 ? 6 : 10;
    }

    static int groupPrice(int people) {
        return 10 * (people - people / 5);
    }
}
