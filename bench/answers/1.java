import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        new Game().play();
    }
}

class Game {
    private Scanner keyboard = new Scanner(System.in);
    private Player player;
    private TreasureChest chest;
    private Stone s1, s2, s3, s4;
    private int moves;

    public Game() {
        System.out.print("Enter combination for the treasure chest (5-10): ");
        int combination = Integer.parseInt(keyboard.nextLine());
        while (combination < 5 || combination > 10) {
            System.out.println("Invalid combination.");
            System.out.print("Enter combination for the treasure chest (5-10): ");
            combination = Integer.parseInt(keyboard.nextLine());
        }
        System.out.print("Enter maximum allowed moves: ");
        moves = Integer.parseInt(keyboard.nextLine());
        System.out.print("Enter player name: ");
        player = new Player(keyboard.nextLine());
        chest = new TreasureChest(combination);
        s1 = new Stone('#', 1);
        s2 = new Stone('@', 2);
        s3 = new Stone('%', 3);
        s4 = new Stone('$', 4);
    }

    // the stone at a position, or null
    private Stone stoneAt(int p) {
        if (s1.getPosition() == p) return s1;
        if (s2.getPosition() == p) return s2;
        if (s3.getPosition() == p) return s3;
        if (s4.getPosition() == p) return s4;
        return null;
    }

    public String toString() {
        String s = player + " ";
        for (int i = 1; i <= 4; i++) {
            if (stoneAt(i) != null) s += stoneAt(i);
            s += "(" + i + ") ";
        }
        return s + chest;
    }

    public void turn() {
        System.out.print("Move (l/r/p/d): ");
        String move = keyboard.nextLine();
        int p = player.getPosition();
        if (move.equals("l")) {
            player.move(-1);
        } else if (move.equals("r")) {
            player.move(1);
        } else if (move.equals("p") && !player.hasStone()) {
            if (p == 5) player.take(chest.remove());
            else player.take(stoneAt(p));
        } else if (move.equals("d") && player.hasStone()) {
            if (p == 5) chest.add(player.give());
            else if (p > 0 && stoneAt(p) == null) player.give().setPosition(p);
        }
        moves--;
    }

    public boolean isOver() {
        return chest.isOpen() || moves == 0;
    }

    public void play() {
        System.out.println(this);
        while (!isOver()) {
            turn();
            System.out.println(this);
        }
        if (chest.isOpen()) System.out.println("You unlocked the treasure!");
        else System.out.println("You lose.");
    }
}

class Player {
    private String name;
    private int position;
    private Stone stone;

    public Player(String name) { this.name = name; }
    public int getPosition() { return position; }
    public boolean hasStone() { return stone != null; }

    public void move(int step) {
        if (position + step >= 0 && position + step <= 5) position += step;
    }

    public void take(Stone s) {
        stone = s;
        if (s != null) s.setPosition(-1);
    }

    public Stone give() {
        Stone s = stone;
        stone = null;
        return s;
    }

    public String toString() {
        return name + (hasStone() ? stone.toString() : "") + "(" + position + ")";
    }
}

class Stone {
    private char symbol;
    private int value;
    private int position;

    public Stone(char symbol, int value) {
        this.symbol = symbol;
        this.value = value;
        position = value;
    }

    public int getValue() { return value; }
    public int getPosition() { return position; }
    public void setPosition(int position) { this.position = position; }
    public String toString() { return "" + symbol; }
}

class TreasureChest {
    private int combination;
    private Stone a, b, c, d;

    public TreasureChest(int combination) { this.combination = combination; }

    public void add(Stone s) {
        if (a == null) a = s;
        else if (b == null) b = s;
        else if (c == null) c = s;
        else d = s;
    }

    public Stone remove() {
        Stone s;
        if (d != null) { s = d; d = null; }
        else if (c != null) { s = c; c = null; }
        else if (b != null) { s = b; b = null; }
        else { s = a; a = null; }
        return s;
    }

    public boolean isOpen() {
        return d != null && (a.getValue() + b.getValue()) * c.getValue() == combination;
    }

    public String toString() {
        if (isOpen()) return "Treasure\\" + combination + "/(5)";
        return "Treasure/" + combination + "\\(5)";
    }
}
