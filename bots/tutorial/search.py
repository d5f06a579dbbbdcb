"""Walks to the closest ghost, again and again."""
import math
import sys
from collections import deque

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def boards():
    """Gives each frame's board, as a dictionary from (row, column) to a symbol."""
    for line in sys.stdin:
        words = line.split()
        if words[0] == "map":
            rows = [next(sys.stdin).rstrip("\r\n") for _ in range(int(words[1]))]
        elif words[0] == "go":
            yield {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}


def cells(board, symbol):
    return [cell for cell in board if board[cell] == symbol]


def paths_from(board, start):
    """Breadth-first search: a shortest string of moves to every cell that can be reached."""
    paths = {start: ""}
    queue = deque([start])
    while queue:
        row, column = queue.popleft()
        for move, (down, right) in STEPS.items():
            cell = (row + down, column + right)
            if board.get(cell, "*") != "*" and cell not in paths:
                paths[cell] = paths[row, column] + move
                queue.append(cell)
    return paths


def closest(start, ghosts, paths):
    """Fewest steps, then the shortest straight line, then reading order."""
    return min(ghosts, key=lambda ghost: (len(paths[ghost]), math.dist(start, ghost), ghost))


if __name__ == "__main__":
    for board in boards():
        start = cells(board, "@")[0]
        paths = paths_from(board, start)
        print(paths[closest(start, cells(board, "$"), paths)], flush=True)
