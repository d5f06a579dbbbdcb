"""A starter bot for all three games. Run it with: trove bot --suite all -- python3 starter.py"""
import sys
from collections import deque
from itertools import permutations

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def frames():
    """Gives each frame's board, and its other lines as lists of words."""
    board, lines = [], []
    for line in sys.stdin:
        words = line.split()
        if words[0] == "map":
            board = [next(sys.stdin).rstrip("\r\n") for _ in range(int(words[1]))]
        elif words[0] == "go":
            yield board, lines
            board, lines = [], []
        else:
            lines.append(words)


def path_to_nearest(board, start, goals, blocked):
    """Breadth-first search: the moves to the closest cell that shows one of the goal symbols."""
    queue, seen = deque([(start, "")]), {start}
    while queue:
        (row, column), path = queue.popleft()
        if board[row][column] in goals:
            return path
        for move, (down, right) in STEPS.items():
            r, c = row + down, column + right
            on_board = 0 <= r < len(board) and 0 <= c < len(board[r])
            if on_board and board[r][c] not in blocked and (r, c) not in seen:
                seen.add((r, c))
                queue.append(((r, c), path + move))
    return ""


def pacman(board, lines):
    row = next(index for index, symbols in enumerate(board) if "@" in symbols)
    return path_to_nearest(board, (row, board[row].index("@")), "$", "*") or "U"


def hunt(board, lines):
    """One step for each robot, round the traps. Both robots may well chase the same treasure."""
    goals = [words[1][0] for words in lines if words[0] == "want" and int(words[2]) > 0]
    robots = [(int(words[2]), int(words[3])) for words in lines if words[0] == "robot"]
    return " ".join(path_to_nearest(board, robot, goals, "*x")[:1] or "." for robot in robots)


def stones(board, lines):
    """The whole plan at once. The stone worth n lies at position n, and the chest is at 5."""
    chest = next(words[-1] for words in lines if words[0] == "line")
    combination = int(chest[len("Treasure/"):-len("\\(5)")])
    order = next(o for o in permutations([1, 2, 3, 4]) if (o[0] + o[1]) * o[2] == combination)
    return "rrrrr" + "".join("l" * (5 - n) + "p" + "r" * (5 - n) + "d" for n in order)


for board, lines in frames():
    game = next(words[1] for words in lines if words[0] == "game")
    print({"pacman": pacman, "hunt": hunt, "stones": stones}[game](board, lines), flush=True)
