import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		new Game().play();
	}
}

enum Stone {
	NONE("", 0), HASH("#", 1), AT("@", 2), PERCENT("%", 3), DOLLAR("$", 4);

	private final String text;
	private final int points;

	Stone(String text, int points) {
		this.text = text;
		this.points = points;
	}

	int points() {
		return this.points;
	}

	public String toString() {
		return this.text;
	}
}

enum Status { PLAYING, WON, LOST }

class Shelf {
	private Stone first = Stone.NONE, second = Stone.NONE, third = Stone.NONE, fourth = Stone.NONE;

	Stone get(int slot) {
		switch (slot) {
			case 1: return this.first;
			case 2: return this.second;
			case 3: return this.third;
			case 4: return this.fourth;
			default: return Stone.NONE;
		}
	}

	void set(int slot, Stone stone) {
		switch (slot) {
			case 1: this.first = stone; break;
			case 2: this.second = stone; break;
			case 3: this.third = stone; break;
			case 4: this.fourth = stone; break;
		}
	}

	Stone clear(int slot) {
		Stone result = this.get(slot);
		this.set(slot, Stone.NONE);
		return result;
	}
}

class TreasureChest {
	static final int LOCATION = 5;
	private final Shelf slots = new Shelf();
	private final int secret;
	private int used = 0;

	TreasureChest(int secret) {
		this.secret = secret;
	}

	void place(Stone stone) {
		this.slots.set(++this.used, stone);
	}

	Stone retrieve() {
		return this.used == 0 ? Stone.NONE : this.slots.clear(this.used--);
	}

	boolean matches() {
		int sum = this.slots.get(1).points() + this.slots.get(2).points();
		return this.used == 4 && sum * this.slots.get(3).points() == this.secret;
	}

	public String toString() {
		String pattern = this.matches() ? "Treasure\\N/(5)" : "Treasure/N\\(5)";
		return pattern.replace("N", Integer.toString(this.secret));
	}
}

class Player {
	private final String playerName;
	private int location = 0;
	private Stone carried = Stone.NONE;

	Player(String playerName) {
		this.playerName = playerName;
	}

	void moveLeft() {
		if (this.location > 0) this.location--;
	}

	void moveRight() {
		if (this.location < TreasureChest.LOCATION) this.location++;
	}

	void pickUp(Shelf ground, TreasureChest chest) {
		if (this.carried != Stone.NONE) return;
		this.carried = this.location == TreasureChest.LOCATION ? chest.retrieve() : ground.clear(this.location);
	}

	void drop(Shelf ground, TreasureChest chest) {
		if (this.carried == Stone.NONE || this.location == 0) return;
		if (ground.get(this.location) != Stone.NONE) return;
		if (this.location == TreasureChest.LOCATION) chest.place(this.carried);
		else ground.set(this.location, this.carried);
		this.carried = Stone.NONE;
	}

	public String toString() {
		return this.playerName + this.carried + "(" + this.location + ")";
	}
}

class Game {
	private Scanner scanner = new Scanner(System.in);
	private Shelf ground = new Shelf();
	private Status status = Status.PLAYING;
	private TreasureChest chest;
	private Player player;
	private int allowed, taken;

	public Game() {
		do {
			System.out.print("Enter combination for the treasure chest (5-10): ");
			int answer = this.scanner.nextInt();
			if (answer >= 5 && answer <= 10) this.chest = new TreasureChest(answer);
			else System.out.println("Invalid combination.");
		} while (this.chest == null);
		System.out.print("Enter maximum allowed moves: ");
		this.allowed = this.scanner.nextInt();
		System.out.print("Enter player name: ");
		this.player = new Player(this.scanner.next());
		this.ground.set(1, Stone.HASH);
		this.ground.set(2, Stone.AT);
		this.ground.set(3, Stone.PERCENT);
		this.ground.set(4, Stone.DOLLAR);
	}

	public void turn() {
		System.out.print("Move (l/r/p/d): ");
		switch (this.scanner.next()) {
			case "l": this.player.moveLeft(); break;
			case "r": this.player.moveRight(); break;
			case "p": this.player.pickUp(this.ground, this.chest); break;
			case "d": this.player.drop(this.ground, this.chest); break;
			default: return;
		}
		if (this.chest.matches()) this.status = Status.WON;
		else if (++this.taken == this.allowed) this.status = Status.LOST;
	}

	public boolean isOver() {
		return this.status != Status.PLAYING;
	}

	public void play() {
		System.out.println(this.toString());
		do {
			this.turn();
			System.out.println(this.toString());
		} while (!this.isOver());
		switch (this.status) {
			case WON: System.out.println("You unlocked the treasure!"); break;
			default: System.out.println("You lose.");
		}
		this.scanner.close();
	}

	public String toString() {
		String result = this.player.toString();
		int slot = 0;
		while (++slot < TreasureChest.LOCATION) result = result.concat(" " + this.ground.get(slot) + "(" + slot + ")");
		return result + " " + this.chest;
	}
}
