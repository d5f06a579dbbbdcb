public class Tank {
    public Tank(int capacity) {
        // Write the constructor, then the other methods.
    }
}
