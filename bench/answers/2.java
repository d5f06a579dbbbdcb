import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        new Game().play();
    }
}

/** All input and output -> the bonus. No arrays... we try to throw nothing. */
class UI {
    private static final Scanner IN = new Scanner(System.in);

    private static String prompt(String text) {
        System.out.print(text + ": ");
        return IN.next();
    }

    static int combination() {
        int n = Integer.parseInt(prompt("Enter combination for the treasure chest (5-10)"));
        if (5 <= n && n <= 10) {
            return n;
        }
        show("Invalid combination.");
        return combination();
    }

    static int limit() { return Integer.parseInt(prompt("Enter maximum allowed moves")); }
    static String name() { return prompt("Enter player name"); }
    static char move() { return prompt("Move (l/r/p/d)").charAt(0); }
    static void show(Object what) { System.out.println(what); }
    static void result(boolean won) { show(won ? "You unlocked the treasure!" : "You lose."); }
}

/** A stone lies on the one below it, so a pile is a chain. */
class Stone {
    final String symbol;
    final int value;
    Stone below;

    Stone(String symbol, int value) {
        this.symbol = symbol;
        this.value = value;
    }
}

class Square {
    final int index;
    private final int capacity;
    Square left, right;
    Stone top;
    int height;

    Square(int index, int capacity) {
        this.index = index;
        this.capacity = capacity;
    }

    Square link(Square next, Stone first) {
        right = next;
        next.left = this;
        if (first != null) {
            next.push(first);
        }
        return next;
    }

    boolean push(Stone stone) {
        if (height == capacity) {
            return false;
        }
        stone.below = top;
        top = stone;
        height++;
        return true;
    }

    Stone pop() {
        Stone taken = top;
        if (taken != null) {
            top = taken.below;
            height--;
        }
        return taken;
    }

    @Override
    public String toString() { return (top == null ? "" : top.symbol) + "(" + index + ")"; }
}

class TreasureChest {
    final Square lid = new Square(5, 4);
    private final int code;

    TreasureChest(int code) { this.code = code; }

    boolean unlocked() {
        if (lid.height < 4) {
            return false;
        }
        Stone third = lid.top.below;
        return third.value * (third.below.value + third.below.below.value) == code;
    }

    @Override
    public String toString() { return "Treasure" + (unlocked() ? "\\" + code + "/" : "/" + code + "\\") + "(5)"; }
}

class Player {
    private final String name;
    private Square here;
    private Stone hand;

    Player(String name, Square start) {
        this.name = name;
        here = start;
    }

    void act(char key) {
        switch (key) {
            case 'l' -> walk(here.left);
            case 'r' -> walk(here.right);
            case 'p' -> hand = hand == null ? here.pop() : hand;
            case 'd' -> hand = hand != null && here.push(hand) ? null : hand;
            default -> { }
        }
    }

    private void walk(Square to) {
        if (to != null) {
            here = to;
        }
    }

    @Override
    public String toString() { return name + (hand == null ? "" : hand.symbol) + "(" + here.index + ")"; }
}

class Game {
    private final Square start = new Square(0, 0);
    private final TreasureChest chest = new TreasureChest(UI.combination());
    private int remaining = UI.limit();
    private final Player player = new Player(UI.name(), start);

    public Game() {
        Square last = start;
        for (int i = 1; i < 5; i++) {
            last = last.link(new Square(i, 1), new Stone("#@%$".substring(i - 1, i), i));
        }
        last.link(chest.lid, null);
    }

    public void turn() {
        player.act(UI.move());
        remaining--;
    }

    public boolean isOver() { return remaining < 1 || chest.unlocked(); }

    public void play() {
        for (UI.show(this); !isOver(); UI.show(this)) {
            turn();
        }
        UI.result(chest.unlocked());
    }

    @Override
    public String toString() {
        StringBuilder line = new StringBuilder().append(player);
        for (Square s = start.right; s != chest.lid; s = s.right) {
            line.append(' ').append(s);
        }
        return line.append(' ').append(chest).toString();
    }
}
