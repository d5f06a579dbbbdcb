import java.util.Scanner;

/** Real classes, but Game does some of their work, and a few things are written twice. */
public class Middling
{
  public static void main(String[] args)
  {
    new Game().play();
  }
}

class Stone
{
  private String symbol;
  private int value;
  private int position;

  Stone(String symbol, int value)
  {
    this.symbol = symbol;
    this.value = value;
    position = value;
  }

  int getValue() { return value; }
  int getPosition() { return position; }
  void setPosition(int position) { this.position = position; }
  public String toString() { return symbol; }
}

class Player
{
  private String name;
  private int position;
  private Stone held;

  Player(String name) { this.name = name; }
  int getPosition() { return position; }
  void setPosition(int position) { this.position = position; }
  Stone getHeld() { return held; }
  void setHeld(Stone held) { this.held = held; }

  public String toString()
  {
    return name + (held == null ? "" : held) + "(" + position + ")";
  }
}

class TreasureChest
{
  private int combination;
  private String order = "";

  TreasureChest(int combination) { this.combination = combination; }
  void add(Stone stone) { order += stone.getValue(); }
  int count() { return order.length(); }
  void removeLast() { order = order.substring(0, count() - 1); }
  int valueAt(int index) { return order.charAt(index) - '0'; }

  boolean isOpen()
  {
    return count() == 4 && (valueAt(0) + valueAt(1)) * valueAt(2) == combination;
  }

  public String toString()
  {
    if (isOpen())
      return "Treasure\\" + combination + "/(5)";
    else
      return "Treasure/" + combination + "\\(5)";
  }
}

class Game
{
  private Scanner in = new Scanner(System.in);
  private Stone s1 = new Stone("#", 1), s2 = new Stone("@", 2), s3 = new Stone("%", 3), s4 = new Stone("$", 4);
  private Player player;
  private TreasureChest chest;
  private int moves;

  Game()
  {
    int combination;
    System.out.print("Enter combination for the treasure chest (5-10): ");
    combination = in.nextInt();
    while (combination < 5 || combination > 10)
    {
      System.out.println("Invalid combination.");
      System.out.print("Enter combination for the treasure chest (5-10): ");
      combination = in.nextInt();
    }
    chest = new TreasureChest(combination);
    System.out.print("Enter maximum allowed moves: ");
    moves = in.nextInt();
    System.out.print("Enter player name: ");
    player = new Player(in.next());
  }

  private Stone stoneAt(int position)
  {
    if (s1.getPosition() == position) return s1;
    if (s2.getPosition() == position) return s2;
    if (s3.getPosition() == position) return s3;
    if (s4.getPosition() == position) return s4;
    return null;
  }

  void turn()
  {
    System.out.print("Move (l/r/p/d): ");
    char move = in.next().charAt(0);
    int at = player.getPosition();
    if (move == 'l' && at > 0)
      player.setPosition(player.getPosition() - 1);
    else if (move == 'r' && at < 5)
      player.setPosition(player.getPosition() + 1);
    else if (move == 'p' && player.getHeld() == null)
    {
      player.setHeld(stoneAt(at == 5 ? 4 + chest.count() : at));
      if (player.getHeld() != null)
      {
        player.getHeld().setPosition(-1);
          if (at == 5) chest.removeLast();
      }
    }
    else if (move == 'd' && player.getHeld() != null && at > 0 && (at == 5 || stoneAt(at) == null))
    {
      if (at == 5) chest.add(player.getHeld());
      player.getHeld().setPosition(at == 5 ? 4 + chest.count() : at);
      player.setHeld(null);
    }
    moves--;
  }

  boolean isOver() { return chest.isOpen() || moves <= 0; }

  void play()
  {
    System.out.println(this);
    while (!isOver())
    {
      turn();
      System.out.println(this);
    }
    System.out.println(chest.isOpen() ? "You unlocked the treasure!" : "You lose.");
  }

  public String toString()
  {
    String line = player + " ";
    line += (stoneAt(1) == null ? "" : stoneAt(1)) + "(1) ";
    line += (stoneAt(2) == null ? "" : stoneAt(2)) + "(2) ";
    line += (stoneAt(3) == null ? "" : stoneAt(3)) + "(3) ";
    line += (stoneAt(4) == null ? "" : stoneAt(4)) + "(4) ";
    return line + chest;
  }
}
