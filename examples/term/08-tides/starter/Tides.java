public class Tides {
    static int highest(int[] heights) {
        return 0; // Replace this line.
    }

    // Write countRises here.
}
