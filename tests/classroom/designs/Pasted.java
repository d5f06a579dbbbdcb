import java.util.Scanner;

/** Neatly indented, but the other classes only hold fields, and Game has each step once for every stone. */
public class Pasted {
	public static void main(String[] args) {
		new Game().play();
	}
}

class Stone {
	String symbol;
	int value;
	int position;

	Stone(String symbol, int value) {
		this.symbol = symbol;
		this.value = value;
		position = value;
	}
}

class Player {
	String name;
	int position;
	Stone held;
}

class TreasureChest {
	int combination;
	int count;
	int sum;
}

class Game {
	Scanner in = new Scanner(System.in);
	Stone stone1 = new Stone("#", 1);
	Stone stone2 = new Stone("@", 2);
	Stone stone3 = new Stone("%", 3);
	Stone stone4 = new Stone("$", 4);
	Player player = new Player();
	TreasureChest chest = new TreasureChest();
	int moves;

	Game() {
		System.out.print("Enter combination for the treasure chest (5-10): ");
		chest.combination = in.nextInt();
		while (chest.combination < 5 || chest.combination > 10) {
			System.out.println("Invalid combination.");
			System.out.print("Enter combination for the treasure chest (5-10): ");
			chest.combination = in.nextInt();
		}
		System.out.print("Enter maximum allowed moves: ");
		moves = in.nextInt();
		System.out.print("Enter player name: ");
		player.name = in.next();
	}

	void turn() {
		System.out.print("Move (l/r/p/d): ");
		char move = in.next().charAt(0);
		if (move == 'l') player.position--;
		if (move == 'r') player.position++;
		if (move == 'p' && player.held == null && stone1.position == player.position) {
			player.held = stone1;
			stone1.position = -1;
		}
		if (move == 'p' && player.held == null && stone2.position == player.position) {
			player.held = stone2;
			stone2.position = -1;
		}
		if (move == 'p' && player.held == null && stone3.position == player.position) {
			player.held = stone3;
			stone3.position = -1;
		}
		if (move == 'p' && player.held == null && stone4.position == player.position) {
			player.held = stone4;
			stone4.position = -1;
		}
		if (move == 'd' && player.held != null && player.position == 5) {
			chest.count++;
			if (chest.count < 3) chest.sum += player.held.value;
			if (chest.count == 3) chest.sum *= player.held.value;
			player.held = null;
		}
		moves--;
	}

	boolean isOver() {
		return moves == 0 || chest.count == 4 && chest.sum == chest.combination;
	}

	void play() {
		System.out.println(this);
		while (!isOver()) {
			turn();
			System.out.println(this);
		}
		if (chest.count == 4 && chest.sum == chest.combination) System.out.println("You unlocked the treasure!");
		else System.out.println("You lose.");
	}

	public String toString() {
		String line = player.name + (player.held == null ? "" : player.held.symbol) + "(" + player.position + ") ";
		if (stone1.position == 1) line += stone1.symbol;
		if (stone2.position == 1) line += stone2.symbol;
		if (stone3.position == 1) line += stone3.symbol;
		if (stone4.position == 1) line += stone4.symbol;
		line += "(1) ";
		if (stone1.position == 2) line += stone1.symbol;
		if (stone2.position == 2) line += stone2.symbol;
		if (stone3.position == 2) line += stone3.symbol;
		if (stone4.position == 2) line += stone4.symbol;
		line += "(2) ";
		if (stone1.position == 3) line += stone1.symbol;
		if (stone2.position == 3) line += stone2.symbol;
		if (stone3.position == 3) line += stone3.symbol;
		if (stone4.position == 3) line += stone4.symbol;
		line += "(3) ";
		if (stone1.position == 4) line += stone1.symbol;
		if (stone2.position == 4) line += stone2.symbol;
		if (stone3.position == 4) line += stone3.symbol;
		if (stone4.position == 4) line += stone4.symbol;
		line += "(4) ";
		if (chest.count == 4 && chest.sum == chest.combination) return line + "Treasure\\" + chest.combination + "/(5)";
		return line + "Treasure/" + chest.combination + "\\(5)";
	}
}
