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
    """One step for each robot, around the traps. Both robots may chase the same treasure."""
    goals = [words[1][0] for words in lines if words[0] == "want" and int(words[2]) > 0]
    robots = [(int(words[2]), int(words[3])) for words in lines if words[0] == "robot"]
    return " ".join(path_to_nearest(board, robot, goals, "*x")[:1] or "." for robot in robots)


def value_of(formula, values):
    """Works out a formula such as (A+B)*C. The last + or - outside brackets is done last, or else the last *."""
    for signs in ("+-", "*"):
        for at in reversed(range(len(formula))):
            if formula[at] in signs and formula[:at].count("(") == formula[:at].count(")"):
                left, right = value_of(formula[:at], values), value_of(formula[at + 1:], values)
                return {"+": left + right, "-": left - right, "*": left * right}[formula[at]]
    return value_of(formula[1:-1], values) if formula[0] == "(" else values["ABCDEF".index(formula)]


def stones(board, lines):
    """The whole plan at once: the first order that opens the chest. Only a puzzle names its stones and formula."""
    frame = {words[0]: words[1:] for words in lines}
    values = [int(word) for word in frame.get("stones", [1, 2, 3, 4])]
    formula = frame.get("formula", ["(A+B)*C"])[0]
    combination = int(frame["line"][-1][len("Treasure/"):-len("\\(5)")])
    chest = len(values) + 1
    # Stones after the formula's last letter are fetched only if the chest is still shut.
    orders = permutations(range(1, chest))
    order = next((o for o in orders if value_of(formula, [values[n - 1] for n in o]) == combination), [])
    return "r" * chest + "".join("l" * (chest - n) + "p" + "r" * (chest - n) + "d" for n in order)


for board, lines in frames():
    game = next(words[1] for words in lines if words[0] == "game")
    print({"pacman": pacman, "hunt": hunt, "stones": stones}[game](board, lines), flush=True)
