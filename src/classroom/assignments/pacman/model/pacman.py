"""Pacman. Run it with the name of a map file, or with none for map1.txt."""
import sys

PACMAN, WALL, GHOST, DE_GHOST, FLOOR = "@", "*", "$", "#", " "
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
MENU = {
    "S": "Start new game",
    "P": "Print Map",
    "U": "Move Up",
    "D": "Move Down",
    "L": "Move Left",
    "R": "Move Right",
    "E": "End game",
}


class Maze:
    """The rules. Pacman is kept apart from the cells, so that he can stand on a de-ghost."""

    def __init__(self, text):
        self.cells = [list(line) for line in text.rstrip().splitlines()]
        self.pacman = self.find(PACMAN)[0]
        row, column = self.pacman
        self.cells[row][column] = FLOOR

    def find(self, symbol):
        return [
            (row, column)
            for row, cells in enumerate(self.cells)
            for column, cell in enumerate(cells)
            if cell == symbol
        ]

    def is_won(self):
        return not self.find(GHOST)

    def move(self, key):
        """Gives False if a wall or the edge of the map is in the way."""
        down, right = STEPS[key]
        row, column = self.pacman[0] + down, self.pacman[1] + right
        is_inside = 0 <= row < len(self.cells) and 0 <= column < len(self.cells[row])
        if not is_inside or self.cells[row][column] == WALL:
            return False
        if self.cells[row][column] == GHOST:
            self.cells[row][column] = DE_GHOST
        self.pacman = (row, column)
        return True

    def __str__(self):
        rows = [list(cells) for cells in self.cells]
        row, column = self.pacman
        rows[row][column] = PACMAN
        return "\n".join("".join(cells) for cells in rows)


def open_keys(maze):
    return [key for key in MENU if key not in STEPS or not maze.is_won()]


def print_menu(maze):
    for key in open_keys(maze):
        print(f"{MENU[key]} ({key})")


def print_map_and_positions(maze):
    print(maze)
    ghosts = [(GHOST, place) for place in maze.find(GHOST)]
    for symbol, (row, column) in [(PACMAN, maze.pacman)] + ghosts:
        print(f"{symbol} at row {row + 1}, column {column + 1}")


def start_game(file_name):
    with open(file_name, encoding="utf-8-sig") as file:
        maze = Maze(file.read())
    print_map_and_positions(maze)
    print_menu(maze)
    return maze


def make_move(maze, key):
    has_moved = maze.move(key)
    print(maze)
    if not has_moved:
        print("A wall is in the way.")
    if maze.is_won():
        print("You win!")
        print_menu(maze)


def ask_key(maze):
    try:
        return input(f"Choose ({'/'.join(open_keys(maze))}): ").strip().upper()
    except EOFError:
        return "E"


def main():
    file_name = sys.argv[1] if len(sys.argv) > 1 else "map1.txt"
    maze = start_game(file_name)
    while (key := ask_key(maze)) != "E":
        if key not in open_keys(maze):
            print("That is not on the menu.")
        elif key == "S":
            maze = start_game(file_name)
        elif key == "P":
            print_map_and_positions(maze)
        else:
            make_move(maze, key)


main()
