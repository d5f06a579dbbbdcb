public class Tank {
    private final int capacity;
    private int water;

    public Tank(int capacity) {
        this.capacity = capacity;
    }

    public void fill(int litres) {
        water = Math.min(capacity, water + litres);
    }

    public int take(int litres) {
        int taken = Math.min(litres, water);
        water -= taken;
        return taken;
    }

    @Override
    public String toString() {
        return water + " of " + capacity + " litres";
    }
}
