public class Game {
    private final UI ui = new UI();
    private final Place ground = new Place(new Stone('#', 1), new Place(new Stone('@', 2),
        new Place(new Stone('%', 3), new Place(new Stone('$', 4), null))));
    private final TreasureChest chest;
    private final Player player;
    private int movesLeft;

    public Game() {
        chest = new TreasureChest(ui.askCombination());
        movesLeft = ui.askMoves();
        player = new Player(ui.askName());
    }

    public void turn() {
        char move = ui.askMove();
        if (move == 'l' || move == 'r') player.walk(move == 'l' ? -1 : 1);
        else if (move == 'p') player.pickUp(ground, chest);
        else if (move == 'd') player.drop(ground, chest);
        else return;
        movesLeft--;
    }

    public boolean isOver() {
        return chest.isOpen() || movesLeft == 0;
    }

    public void play() {
        ui.showState(this);
        while (!isOver()) {
            turn();
            ui.showState(this);
        }
        ui.showEnding(chest.isOpen());
    }

    public String toString() {
        String line = player + " ";
        for (int position = 1; position < TreasureChest.POSITION; position++)
            line += ground.at(position).show(position) + " ";
        return line + chest;
    }
}
