import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        new Game().play();
    }
}

/**
 * Each stone knows where it is: 1-4 is the ground, 10 is the hand, 21-24 is the chest.
 * A stone passes a question on to the next stone.
 */
class Stone {
    public static final int HAND = 10;
    public static final int CHEST = 20;
    private String icon;
    private int worth;
    private int where;
    private Stone next;

    public Stone(String icons, int startAt) {
        icon = icons.substring(0, 1);
        worth = startAt;
        where = startAt;
        if (icons.length() > 1)
            next = new Stone(icons.substring(1), startAt + 1);
    }

    /** @return the icon at a place, or nothing */
    public String iconAt(int place) {
        if (where == place)
            return icon;
        return next == null ? "" : next.iconAt(place);
    }

    /** @return the value at a place, or 0 */
    public int worthAt(int place) {
        if (where == place)
            return worth;
        return next == null ? 0 : next.worthAt(place);
    }

    /** Moves the stone at one place to another, if that is free. */
    public void transfer(int from, int to) {
        if (worthAt(to) != 0)
            return;
        for (Stone each = this; each != null; each = each.next)
            if (each.where == from)
                each.where = to;
    }
}

class TreasureChest {
    private int number;
    private Stone all;

    public TreasureChest(int theNumber, Stone theStones) {
        number = theNumber;
        all = theStones;
    }

    /** @return the place of the top stone */
    public int top() {
        int place = Stone.CHEST;
        while (all.worthAt(place + 1) > 0)
            place++;
        return place;
    }

    public boolean isLocked() {
        return top() != 24 || (all.worthAt(21) + all.worthAt(22)) * all.worthAt(23) != number;
    }

    public String toString() {
        return isLocked() ? "Treasure/" + number + "\\(5)" : "Treasure\\" + number + "/(5)";
    }
}

class Player {
    private String label;
    private int spot;

    public Player(String theLabel) {
        label = theLabel;
        spot = 0;
    }

    public void obey(String command, Stone all, TreasureChest treasure) {
        boolean atEnd = spot == 5;
        boolean atStart = spot == 0;
        if (command.startsWith("p"))
            all.transfer(atEnd ? treasure.top() : spot, Stone.HAND);
        else if (command.startsWith("r") && !atEnd)
            spot += 1;
        else if (atStart)
            return;
        else if (command.startsWith("l"))
            spot -= 1;
        else if (command.startsWith("d"))
            all.transfer(Stone.HAND, atEnd ? treasure.top() + 1 : spot);
    }

    public String describe(Stone all) {
        return label + all.iconAt(Stone.HAND) + "(" + spot + ")";
    }
}

class Keyboard {
    public static Scanner reader = new Scanner(System.in);

    public static String word(String message) {
        System.out.print(message);
        return reader.nextLine();
    }

    public static int number(String message) {
        return Integer.parseInt(word(message));
    }
}

class Game {
    private static final String FIRST = "Enter combination for the treasure chest (5-10): ";
    private Stone all = new Stone("#@%$", 1);
    private TreasureChest treasure;
    private Player hero;
    private int turnsLeft;

    public Game() {
        setUp();
    }

    private void setUp() {
        int typed;
        for (typed = Keyboard.number(FIRST); !(typed >= 5 && typed <= 10); typed = Keyboard.number(FIRST))
            System.out.println("Invalid combination.");
        treasure = new TreasureChest(typed, all);
        turnsLeft = Keyboard.number("Enter maximum allowed moves: ");
        hero = new Player(Keyboard.word("Enter player name: "));
    }

    public void play() {
        display();
        while (!isOver()) {
            turn();
            display();
        }
        String ending = "You unlocked the treasure!";
        if (treasure.isLocked())
            ending = "You lose.";
        System.out.println(ending);
        System.exit(0);
    }

    private void display() {
        System.out.println(toString());
    }

    public void turn() {
        turnsLeft -= 1;
        hero.obey(Keyboard.word("Move (l/r/p/d): "), all, treasure);
    }

    public boolean isOver() {
        return treasure.isLocked() ? turnsLeft <= 0 : true;
    }

    public String toString() {
        return hero.describe(all) + cell(1) + cell(2) + cell(3) + cell(4) + " " + treasure;
    }

    private String cell(int place) {
        return " " + all.iconAt(place) + "(" + place + ")";
    }
}
