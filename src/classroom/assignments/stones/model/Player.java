public class Player {
    private final String name;
    private final Place hands = new Place(null, null);
    private int position;

    public Player(String name) {
        this.name = name;
    }

    public void walk(int step) {
        position = Math.max(0, Math.min(TreasureChest.POSITION, position + step));
    }

    public void pickUp(Place ground, TreasureChest chest) {
        Place source = position == TreasureChest.POSITION ? chest.lastFullSlot() : ground.at(position);
        if (source != null) source.moveStoneTo(hands);
    }

    public void drop(Place ground, TreasureChest chest) {
        hands.moveStoneTo(position == TreasureChest.POSITION ? chest.firstEmptySlot() : ground.at(position));
    }

    public String toString() {
        return name + hands.show(position);
    }
}
