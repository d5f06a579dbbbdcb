"""Talks to a Stones puzzle for you. Keep this file beside your program."""

import sys

# The game reads all ordinary output as moves, so print() goes to standard error.
_game = sys.stdout
sys.stdout = sys.stderr

_puzzle = {}


def _read(name):
    while "go" not in _puzzle:
        line = sys.stdin.readline()
        if line == "":
            sys.exit()
        word, *values = line.split() or [""]
        _puzzle[word] = values
    if name not in _puzzle:
        sys.exit("This program needs a Stones puzzle, but this level is another game.")
    return [int(value) for value in _puzzle[name]]


def stones():
    """The values of the stones, from left to right."""
    return _read("stones")


def combination():
    """The number that opens the chest."""
    return _read("combination")[0]


def carry(order):
    """Carries the stones with these values to the chest, such as [7, 2, 5]. Then the program ends."""
    if not isinstance(order, (list, tuple)):
        raise ValueError(f"lock.carry needs a list such as [7, 2, 5], but it got {order!r}.")
    lying = stones()
    chest = len(lying) + 1
    moves = ""
    for value in order:
        if value is None or value not in lying:
            raise ValueError(f"No stone worth {value!r} is left. Each stone can be used only once.")
        position = lying.index(value) + 1
        lying[position - 1] = None
        moves += "l" * (chest - position) if moves else "r" * position
        moves += "p" + "r" * (chest - position) + "d"
    print(moves, file=_game, flush=True)
    sys.exit()
