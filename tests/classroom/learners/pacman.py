"""A learner's Pacman, which keeps walls, ghosts and Pacman apart and draws them together."""
import sys

STEPS = {"U": -1j, "D": 1j, "L": -1, "R": 1}


def draw():
    for y, line in enumerate(lines):
        cells = (complex(x, y) for x in range(len(line)))
        print(*("@" if at == pacman else "#" if at in touched else board[at] for at in cells))


key = "S"
while key != "E":
    if key == "S":
        with open(sys.argv[1]) as file:
            lines = file.read().splitlines()
        board = {complex(x, y): cell for y, line in enumerate(lines) for x, cell in enumerate(line)}
        pacman = next(at for at in board if board[at] == "@")
        ghosts, touched = {at for at in board if board[at] == "$"}, set()
        for at in [pacman, *ghosts]:
            print(board[at], "is in column", int(at.real) + 1, "of row", int(at.imag) + 1)
        board[pacman] = " "
    elif key in STEPS and touched != ghosts and board[pacman + STEPS[key]] != "*":
        pacman += STEPS[key]
        touched |= ghosts & {pacman}
    draw()
    moves = "u - up\nd - down\nl - left\nr - right\n" if touched != ghosts else ""
    print(f"s - new game\np - show the maze\n{moves}e - quit")
    key = input("> ").upper()
