# Pacman. This one program grows with each lesson, from the first on.


def load():
    """The map in the file: a list of rows, each a list of symbols."""
    with open("map.txt") as file:
        return [list(line) for line in file.read().splitlines()]


def show(board):
    # This prints only the top row.
    print("".join(board[0]))


board = load()
show(board)
