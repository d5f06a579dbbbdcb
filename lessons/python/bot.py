"""Talks to the game for you. Keep this file beside your program.

A cell is a pair (row, column), counted from 0 at the top left.
"""

import sys

_STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
_KINDS = {"s": "square", "c": "circle", "t": "triangle"}

# The game reads all ordinary output as moves, so print() goes to standard error.
_game = sys.stdout
sys.stdout = sys.stderr

_board = {}
_wanted = {}
_position = None
_is_my_turn = False


def playing():
    """True until the game is over."""
    global _position, _is_my_turn
    while not _is_my_turn:
        line = sys.stdin.readline()
        if line == "":
            return False
        word, *values = line.split() or [""]
        if word == "want":
            _wanted[values[0]] = int(values[1])
        elif word == "robot" and values[0] == "0":
            _position = (int(values[1]), int(values[2]))
        elif word == "map":
            for row in range(int(values[0])):
                for column, symbol in enumerate(sys.stdin.readline().rstrip("\r\n")):
                    _board[row, column] = symbol
                    if symbol == "@":
                        _position = (row, column)
        _is_my_turn = word == "go"
    return True


def move(letters):
    """Makes a move, such as "R", or several, such as "RRU"."""
    global _is_my_turn
    if not playing():
        sys.exit()
    if not isinstance(letters, str) or letters == "" or letters.upper().strip("UDLR."):
        _refuse('bot.move needs the letters "U", "D", "L" or "R"', letters)
    print(letters, file=_game, flush=True)
    _is_my_turn = False


def position():
    """The cell that you are on."""
    playing()
    return _position


def neighbours(cell):
    """A pair (move, next cell) for each way out of a cell that is not a wall."""
    playing()
    row, column = _checked(cell)
    ways = [(letter, (row + down, column + right)) for letter, (down, right) in _STEPS.items()]
    return [(letter, beside) for letter, beside in ways if _board.get(beside, "*") != "*"]


def ghosts():
    """The cells of the ghosts that are still to be touched."""
    playing()
    return [cell for cell, symbol in _board.items() if symbol == "$"]


def treasures():
    """The cells of the treasures that still lie on the field."""
    playing()
    return [cell for cell, symbol in _board.items() if symbol in _KINDS]


def kind(cell):
    """What lies on a cell: "square", "circle", "triangle" or None."""
    playing()
    return _KINDS.get(_board.get(_checked(cell)))


def wanted(kind):
    """How many more treasures of a kind the wishlist asks for."""
    playing()
    if kind not in _KINDS.values():
        _refuse('bot.wanted needs "square", "circle" or "triangle"', kind)
    return _wanted.get(kind, 0)


def look():
    """The move that leads on to a treasure beside you, or "." (wait) if there is none."""
    return next((letter for letter, cell in neighbours(position()) if kind(cell)), ".")


def distance(cell):
    """How many steps away a cell is, if no wall is in the way."""
    (row, column), (my_row, my_column) = _checked(cell), position()
    return abs(row - my_row) + abs(column - my_column)


def walk_to(cell):
    """Walks to a cell, if no wall is in the way. A robot that is there already waits."""
    (row, column), (my_row, my_column) = _checked(cell), position()
    down, right = row - my_row, column - my_column
    move("D" * down + "U" * -down + "R" * right + "L" * -right or ".")


def _checked(cell):
    if not isinstance(cell, (tuple, list)) or [type(part) for part in cell] != [int, int]:
        _refuse("One cell is needed here, such as (2, 5)", cell)
    return tuple(cell)


def _refuse(need, value):
    got = "a function. To use a function, put () after its name" if callable(value) else repr(value)
    raise ValueError(f"{need}, but it got {got}.")
