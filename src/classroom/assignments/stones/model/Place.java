/** Room for one stone. Places are linked in a row, because arrays are banned. */
public class Place {
    private final Place next;
    private Stone stone;

    public Place(Stone stone, Place next) {
        this.stone = stone;
        this.next = next;
    }

    /** Counts from 1, which is this place. Gives null if there is no such place. */
    public Place at(int number) {
        if (number == 1) return this;
        return number < 1 || next == null ? null : next.at(number - 1);
    }

    /** How many places hold a stone, from this one up to the first empty one. */
    public int count() {
        if (stone == null) return 0;
        return next == null ? 1 : 1 + next.count();
    }

    public int value() {
        return stone.getValue();
    }

    /** Nothing changes unless there is a stone here and room there. */
    public void moveStoneTo(Place other) {
        if (other == null || other.stone != null) return;
        other.stone = stone;
        stone = null;
    }

    public String show(int position) {
        return (stone == null ? "" : stone.toString()) + "(" + position + ")";
    }
}
