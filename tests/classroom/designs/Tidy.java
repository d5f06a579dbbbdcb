import java.util.Scanner;

/** Each class does its own work, and only UI reads and prints. */
public class Tidy {
    public static void main(String[] args) {
        new Game().play();
    }
}

class UI {
    private final Scanner in = new Scanner(System.in);

    private String ask(String question) {
        System.out.print(question);
        return in.nextLine();
    }

    private int askNumber(String question) {
        return Integer.parseInt(ask(question).trim());
    }

    int askCombination() {
        return askNumber("Enter combination for the treasure chest (5-10): ");
    }

    void refuseCombination() {
        System.out.println("Invalid combination.");
    }

    int askMoves() {
        return askNumber("Enter maximum allowed moves: ");
    }

    String askName() {
        return ask("Enter player name: ");
    }

    char askMove() {
        return ask("Move (l/r/p/d): ").charAt(0);
    }

    void show(Game game) {
        System.out.println(game);
    }

    void showEnd(boolean isWon) {
        System.out.println(isWon ? "You unlocked the treasure!" : "You lose.");
    }
}

class Stone {
    private final char symbol;
    private final int value;
    private Stone below;

    Stone(char symbol, int value) {
        this.symbol = symbol;
        this.value = value;
    }

    int getValue() {
        return value;
    }

    Stone getBelow() {
        return below;
    }

    void layOn(Stone below) {
        this.below = below;
    }

    @Override
    public String toString() {
        return "" + symbol;
    }
}

class Place {
    private final int position;
    private Stone stone;

    Place(int position, char symbol) {
        this.position = position;
        stone = new Stone(symbol, position);
    }

    Stone take() {
        Stone taken = stone;
        stone = null;
        return taken;
    }

    boolean put(Stone dropped) {
        if (stone != null)
            return false;
        stone = dropped;
        return true;
    }

    public String toString() {
        return (stone == null ? "" : stone) + "(" + position + ")";
    }
}

class TreasureChest {
    static final int POSITION = 5;
    private final int combination;
    private Stone top;
    private int count;

    TreasureChest(int combination) {
        this.combination = combination;
    }

    static boolean allows(int combination) {
        return combination > 4 && combination < 11;
    }

    void put(Stone stone) {
        stone.layOn(top);
        top = stone;
        count++;
    }

    Stone take() {
        Stone taken = top;
        if (taken != null) {
            top = taken.getBelow();
            count--;
        }
        return taken;
    }

    private int valueAt(int depth) {
        Stone stone = top;
        for (int i = 0; i < depth; i++)
            stone = stone.getBelow();
        return stone.getValue();
    }

    boolean isOpen() {
        return count == 4 && (valueAt(3) + valueAt(2)) * valueAt(1) == combination;
    }

    public String toString() {
        String lid = isOpen() ? "\\" + combination + "/" : "/" + combination + "\\";
        return "Treasure" + lid + "(" + POSITION + ")";
    }
}

class Player {
    private final String name;
    private int position;
    private Stone held;

    Player(String name) {
        this.name = name;
    }

    int getPosition() {
        return position;
    }

    void move(int by) {
        int to = position + by;
        if (to >= 0 && to <= TreasureChest.POSITION)
            position = to;
    }

    void pickUp(Place place, TreasureChest chest) {
        if (held != null)
            return;
        if (position == TreasureChest.POSITION)
            held = chest.take();
        else if (place != null)
            held = place.take();
    }

    void drop(Place place, TreasureChest chest) {
        if (held != null && position == TreasureChest.POSITION) {
            chest.put(held);
            held = null;
        } else if (place != null && place.put(held)) {
            held = null;
        }
    }

    public String toString() {
        return name + (held == null ? "" : held) + "(" + position + ")";
    }
}

class Game {
    private final UI ui = new UI();
    private final Place first = new Place(1, '#');
    private final Place second = new Place(2, '@');
    private final Place third = new Place(3, '%');
    private final Place fourth = new Place(4, '$');
    private final TreasureChest chest;
    private final Player player;
    private int moves;

    Game() {
        int combination = ui.askCombination();
        while (!TreasureChest.allows(combination)) {
            ui.refuseCombination();
            combination = ui.askCombination();
        }
        chest = new TreasureChest(combination);
        moves = ui.askMoves();
        player = new Player(ui.askName());
    }

    private Place here() {
        if (player.getPosition() == 1) return first;
        if (player.getPosition() == 2) return second;
        if (player.getPosition() == 3) return third;
        if (player.getPosition() == 4) return fourth;
        return null;
    }

    void turn() {
        switch (ui.askMove()) {
            case 'l': player.move(-1); break;
            case 'r': player.move(1); break;
            case 'p': player.pickUp(here(), chest); break;
            case 'd': player.drop(here(), chest); break;
        }
        moves--;
    }

    boolean isOver() {
        return chest.isOpen() || moves <= 0;
    }

    void play() {
        ui.show(this);
        while (!isOver()) {
            turn();
            ui.show(this);
        }
        ui.showEnd(chest.isOpen());
    }

    public String toString() {
        return player + " " + first + " " + second + " " + third + " " + fourth + " " + chest;
    }
}
