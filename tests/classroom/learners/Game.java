package stones;

import java.util.Scanner;

/** A learner's Stones after task 6: no Main, nothing public, and a new Scanner for each line. */
class Game {
  private static final String SYMBOLS = "#@%$";
  private final StringBuffer ground = new StringBuffer(" " + SYMBOLS + " ");
  private final int combination = Integer.parseInt(ask("Enter combination for the treasure chest (5-10): "));
  private int moves = Integer.parseInt(ask("Enter maximum allowed moves: "));
  private final String name = ask("Enter player name: ");
  private String held = "";
  private String chest = "";
  private int at;

  private static String ask(String question) {
    System.out.print(question);
    return new Scanner(System.in).nextLine();
  }

  private int worth(int index) {
    return SYMBOLS.indexOf(chest.charAt(index)) + 1;
  }

  private boolean isOpen() {
    return chest.length() == 4 && (worth(0) + worth(1)) * worth(2) == combination;
  }

  public String toString() {
    String line = name + held + "(" + at + ")";
    for (int i = 1; i <= 4; i++) line += " " + ground.substring(i, i + 1).trim() + "(" + i + ")";
    return line + " Treasure" + (isOpen() ? "\\" + combination + "/" : "/" + combination + "\\") + "(5)";
  }

  void turn() {
    char move = ask("Move (l/r/p/d): ").charAt(0);
    if (move == 'l') at--;
    if (move == 'r') at++;
    if (move == 'p' && held.isEmpty()) {
      held = ground.substring(at, at + 1).trim();
      ground.setCharAt(at, ' ');
    }
    if (move == 'd' && at == 5) {
      chest += held;
      held = "";
    }
    moves--;
  }

  boolean isOver() {
    return isOpen() || moves == 0;
  }
}
