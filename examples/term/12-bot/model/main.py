import sys
from collections import deque

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def choose_moves(rows):
    start = next((row, line.index("@")) for row, line in enumerate(rows) if "@" in line)
    ways = {start: ""}
    queue = deque([start])
    while True:
        row, column = queue.popleft()
        if rows[row][column] == "$":
            return ways[row, column]
        for move, (down, right) in STEPS.items():
            cell = (row + down, column + right)
            if rows[cell[0]][cell[1]] != "*" and cell not in ways:
                ways[cell] = ways[row, column] + move
                queue.append(cell)


rows = []
for line in sys.stdin:
    if line.startswith("map "):
        height = int(line.split()[1])
        rows = [sys.stdin.readline().rstrip("\n") for _ in range(height)]
    elif line.strip() == "go":
        print(choose_moves(rows), flush=True)
