import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** A learner's Stones. With any argument it makes the usual mistake of a second Scanner. */
public class Stones {
  static final String SYMBOLS = "#@%$";

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int combination;
    while (true) {
      System.out.print("Enter combination for the treasure chest (5-10): ");
      combination = in.nextInt();
      if (combination >= 5 && combination <= 10) break;
      System.out.println("Invalid combination.");
    }
    System.out.print("Enter maximum allowed moves: ");
    int moves = in.nextInt();
    System.out.print("Enter player name: ");
    String name = in.next();
    if (args.length > 0) in = new Scanner(System.in);

    String[] ground = {"", "#", "@", "%", "$"};
    List<String> chest = new ArrayList<>();
    String held = "";
    int at = 0;
    while (true) {
      boolean open = chest.size() == 4 && (worth(chest, 0) + worth(chest, 1)) * worth(chest, 2) == combination;
      System.out.print(name + held + "(" + at + ")");
      for (int i = 1; i <= 4; i++) System.out.print(" " + ground[i] + "(" + i + ")");
      System.out.println(" Treasure" + (open ? "\\" + combination + "/" : "/" + combination + "\\") + "(5)");
      if (open || moves-- == 0) {
        System.out.println(open ? "You unlocked the treasure!" : "You lose.");
        return;
      }
      System.out.print("Move (l/r/p/d): ");
      char move = in.next().charAt(0);
      if (move == 'l') at--;
      if (move == 'r') at++;
      if (move == 'p' && held.isEmpty() && at < 5) {
        held = ground[at];
        ground[at] = "";
      } else if (move == 'p' && held.isEmpty() && !chest.isEmpty()) {
        held = chest.remove(chest.size() - 1);
      } else if (move == 'd' && !held.isEmpty() && at > 0 && (at == 5 || ground[at].isEmpty())) {
        if (at == 5) chest.add(held);
        else ground[at] = held;
        held = "";
      }
    }
  }

  static int worth(List<String> chest, int index) {
    return SYMBOLS.indexOf(chest.get(index)) + 1;
  }
}
