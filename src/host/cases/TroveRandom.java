package trove;

/** Takes the place of Java's random numbers. They are the case's, in turn, or real ones if it fixes none. */
public class TroveRandom extends java.util.Random {
    private static final String GIVEN = System.getenv().getOrDefault("TROVE_RANDOM", "");
    private static final String[] WORDS = GIVEN.split(" ");
    private static final TroveRandom SHARED = new TroveRandom();
    private static int drawn = 0;

    public TroveRandom() {}

    public TroveRandom(long seed) {
        super(seed);
    }

    public static TroveRandom current() {
        return SHARED;
    }

    public static double random() {
        return SHARED.nextDouble();
    }

    public static void shuffle(java.util.List<?> list) {
        shuffle(list, SHARED);
    }

    public static void shuffle(java.util.List<?> list, java.util.Random random) {
        java.util.Collections.shuffle(list, random);
    }

    public double nextDouble() {
        return GIVEN.isEmpty() ? super.nextDouble() : Double.parseDouble(WORDS[2 * drawn++ % WORDS.length]);
    }

    protected int next(int bits) {
        return GIVEN.isEmpty() ? super.next(bits) : (int) (nextDouble() * (1L << Math.min(bits, 31)));
    }

    /** Its remainder picks the same outcome as the share does. */
    public int nextInt() {
        if (GIVEN.isEmpty()) return super.nextInt();
        int outcomes = Integer.parseInt(WORDS[(2 * drawn + 1) % WORDS.length]);
        double share = nextDouble();
        int whole = (int) (share * Integer.MAX_VALUE);
        return whole - whole % outcomes + (int) (share * outcomes);
    }

    public int nextInt(int bound) {
        return GIVEN.isEmpty() || bound <= 0 ? super.nextInt(bound) : (int) (nextDouble() * bound);
    }

    public int nextInt(int origin, int bound) {
        return origin + nextInt(bound - origin);
    }
}
