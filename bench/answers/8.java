import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        new Game().play();
    }
}

record Stone(String sign, int val) {}

class Tile {
    Stone item;
    int num;

    Tile(int n, String sign) {
        num = n;
        item = new Stone(sign, n);
    }

    public String toString() {
        if (item == null) {
            return "(" + num + ")";
        } else {
            return item.sign() + "(" + num + ")";
        }
    }
}

class TreasureChest {
    int lock;
    boolean opened;
    // newest first, they all shuffle along
    Stone newest, older, evenOlder, oldest;

    void putOn(Stone st) {
        oldest = evenOlder;
        evenOlder = older;
        older = newest;
        newest = st;
        if (oldest != null) {
            int total = oldest.val();
            total += evenOlder.val();
            total *= older.val();
            opened = total == lock;
        }
    }

    Stone takeOff() {
        var st = newest;
        newest = older;
        older = evenOlder;
        evenOlder = oldest;
        oldest = null;
        return st;
    }

    public String toString() {
        var l = "/";
        var r = "\\";
        if (opened) {
            l = "\\";
            r = "/";
        }
        return "Treasure" + l + lock + r + "(" + 5 + ")";
    }
}

class Player {
    String who;
    int at;
    Stone bag;

    public String toString() {
        var out = who;
        if (bag != null) {
            out += bag.sign();
        }
        out += "(" + at + ")";
        return out;
    }
}

class Game {
    private Scanner keyboard = new Scanner(System.in);
    Tile t1 = new Tile(1, "#"), t2 = new Tile(2, "@"), t3 = new Tile(3, "%"), t4 = new Tile(4, "$");
    TreasureChest tc = new TreasureChest();
    Player pl = new Player();
    int movesAllowed, moveNo = 1;

    public Game() {
        askLock();
        System.out.print("Enter maximum allowed moves: ");
        movesAllowed = Integer.parseInt(keyboard.nextLine());
        System.out.print("Enter player name: ");
        pl.who = keyboard.nextLine();
    }

    void askLock() {
        System.out.print("Enter combination for the treasure chest (5-10): ");
        tc.lock = Integer.parseInt(keyboard.nextLine());
        if (tc.lock > 10 || tc.lock < 5) {
            System.out.println("Invalid combination.");
            askLock();
        }
    }

    public String toString() {
        return pl + " " + t1 + " " + t2 + " " + t3 + " " + t4 + " " + tc;
    }

    public void turn() {
        Tile under = switch (pl.at) {
            case 1 -> t1;
            case 2 -> t2;
            case 3 -> t3;
            case 4 -> t4;
            default -> null;
        };
        System.out.print("Move (l/r/p/d): ");
        var in = keyboard.nextLine();
        moveNo++;
        if (in.equals("r")) {
            pl.at++;
        }
        if (in.equals("l")) {
            pl.at--;
        }
        if (pl.at < 0) {
            pl.at = 0;
        }
        if (pl.at > 5) {
            pl.at = 5;
        }
        boolean grab = in.equals("p") && pl.bag == null;
        boolean release = in.equals("d") && pl.bag != null;
        if (under != null && (grab || release && under.item == null)) {
            Stone temp = under.item;
            under.item = pl.bag;
            pl.bag = temp;
        } else if (pl.at == 5 && grab) {
            pl.bag = tc.takeOff();
        } else if (pl.at == 5 && release) {
            tc.putOn(pl.bag);
            pl.bag = null;
        }
    }

    public boolean isOver() {
        return tc.opened || moveNo > movesAllowed;
    }

    public void play() {
        boolean running = true;
        System.out.println(this);
        while (running) {
            turn();
            System.out.println(this);
            running = !isOver();
        }
        if (!tc.opened) {
            System.out.println("You lose.");
            return;
        }
        System.out.println("You unlocked the treasure!");
    }
}
