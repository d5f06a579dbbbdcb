public class TreasureChest {
    public static final int POSITION = 5;
    private final Place slots = new Place(null, new Place(null, new Place(null, new Place(null, null))));
    private final int combination;

    public TreasureChest(int combination) {
        this.combination = combination;
    }

    public Place lastFullSlot() {
        return slots.at(slots.count());
    }

    public Place firstEmptySlot() {
        return slots.at(slots.count() + 1);
    }

    public boolean isOpen() {
        return slots.count() == 4 && (slots.value() + slots.at(2).value()) * slots.at(3).value() == combination;
    }

    public String toString() {
        String lid = isOpen() ? "\\" + combination + "/" : "/" + combination + "\\";
        return "Treasure" + lid + "(" + POSITION + ")";
    }
}
