public class Stone {
    private final char symbol;
    private final int value;

    public Stone(char symbol, int value) {
        this.symbol = symbol;
        this.value = value;
    }

    public int getValue() {
        return value;
    }

    public String toString() {
        return "" + symbol;
    }
}
