# Pacman: each lesson adds to this program.


def load():
    """A list of rows, each a list of symbols."""
    with open("map.txt") as file:
        lines = file.read().splitlines()
    return [list(line) for line in lines]


def show(board):
    # This prints only the top row.
    print("".join(board[0]))


board = load()
show(board)
