import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    new Game().play();
  }
}

// Stones are the digits 1 to 4. Zero means no stone.
class Stone {
  static String symbol(int digit) {
    return digit == 0 ? "" : String.valueOf("?#@%$".charAt(digit));
  }
}

class Floor {
  private int digits = 1234;

  private static int weight(int place) {
    return (int) Math.pow(10, 4 - place);
  }

  int get(int place) {
    return digits / weight(place) % 10;
  }

  int swap(int place, int digit) {
    int old = get(place);
    digits += (digit - old) * weight(place);
    return old;
  }

  String draw(int from) {
    return from > 4 ? "" : Stone.symbol(get(from)) + '(' + from + ") " + draw(from + 1);
  }
}

class TreasureChest {
  int target, pile;

  boolean solved() {
    return pile > 999 && (pile / 1000 + pile / 100 % 10) * (pile / 10 % 10) == target;
  }

  public String toString() {
    char before = solved() ? '\\' : '/', after = solved() ? '/' : '\\';
    return "Treasure" + before + target + after + "(5)";
  }
}

class Player {
  String id;
  int x, load;

  void shift(int dx) {
    x = Math.max(0, Math.min(5, x + dx));
  }

  void use(Floor floor, TreasureChest box, boolean lifting) {
    if (x == 0 || lifting != (load == 0)) return;
    if (x < 5) {
      if (lifting || floor.get(x) == 0) load = floor.swap(x, load);
    } else if (lifting) {
      load = box.pile % 10;
      box.pile /= 10;
    } else {
      box.pile = box.pile * 10 + load;
      load = 0;
    }
  }
}

class Game {
  private final Scanner input = new Scanner(System.in);
  private final Floor floor = new Floor();
  private final TreasureChest box = new TreasureChest();
  private final Player me = new Player();
  private long fuel;

  Game() {
    for (;;) {
      box.target = Integer.valueOf(read("Enter combination for the treasure chest (5-10): "));
      if (box.target > 4 && box.target < 11) break;
      System.out.println("Invalid combination.");
    }
    fuel = Long.parseLong(read("Enter maximum allowed moves: "));
    me.id = read("Enter player name: ");
  }

  private String read(String question) {
    System.out.print(question);
    System.out.flush();
    return input.nextLine().trim();
  }

  public void turn() {
    int k = "lprd".indexOf(read("Move (l/r/p/d): "));
    if (k % 2 == 0) me.shift(k - 1);
    else me.use(floor, box, k == 1);
    --fuel;
  }

  public boolean isOver() {
    return !(fuel > 0 && !box.solved());
  }

  public void play() {
    while (true) {
      System.out.println(this);
      if (isOver()) break;
      turn();
    }
    System.out.println("You " + (box.solved() ? "unlocked the treasure!" : "lose."));
  }

  public String toString() {
    return me.id + Stone.symbol(me.load) + '(' + me.x + ") " + floor.draw(1) + box;
  }
}
