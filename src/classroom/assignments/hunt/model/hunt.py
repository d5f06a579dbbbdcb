# The robot hunt: a model answer, with the optional traps.
import sys
from collections import deque

TYPES = {"s": "square", "t": "triangle", "c": "circle"}
STEPS_PER_SECOND = 5
STEPS_IN_TRAP = 3


def refuse(reason, explanation):
    print(f"Refused: {reason}. {explanation}")
    sys.exit()


def read_field():
    """Gives the symbol of each cell that is not a wall, by its (row, column)."""
    field = {}
    for row in range(1, int(input("Rows? ")) + 1):
        for column, symbol in enumerate(input().strip(), 1):
            if symbol != "*":
                field[row, column] = symbol
    return field


def neighbours(field, cell):
    row, column = cell
    around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    return [other for other in around if other in field]


def distances_from(field, start):
    """A breadth-first search. Cells that cannot be reached are left out."""
    distances = {start: 0}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for other in neighbours(field, cell):
            if other not in distances:
                distances[other] = distances[cell] + 1
                queue.append(other)
    return distances


class Hunt:
    def __init__(self, field):
        self.field = field
        self.robots = [cell for cell in field if field[cell] == "R"]
        self.treasures = {cell: TYPES[field[cell]] for cell in field if field[cell] in TYPES}
        self.distances = {cell: distances_from(field, cell) for cell in self.treasures}
        self.wanted = {kind: list(self.treasures.values()).count(kind) for kind in TYPES.values()}
        self.haul = []  # Pairs of a type and the robot that carries it.
        self.waits = [0 for _ in self.robots]

    def reachable(self, kind):
        cells = [cell for cell in self.treasures if self.treasures[cell] == kind]
        return sum(any(robot in self.distances[cell] for robot in self.robots) for cell in cells)

    def choose_targets(self):
        pairs = [
            (self.distances[cell][place], robot, cell)
            for robot, place in enumerate(self.robots)
            for cell in self.treasures
            if place in self.distances[cell]
        ]
        wanted = dict(self.wanted)
        targets = {}
        for _, robot, cell in sorted(pairs):
            kind = self.treasures[cell]
            if robot not in targets and cell not in targets.values() and wanted[kind] > 0:
                targets[robot] = cell
                wanted[kind] -= 1
        return targets

    def move(self, robot, target):
        if self.waits[robot] > 0:
            self.waits[robot] -= 1
            return
        cell = min(neighbours(self.field, self.robots[robot]), key=self.distances[target].get)
        self.robots[robot] = cell
        carried = [index for index, (_, owner) in enumerate(self.haul) if owner == robot]
        if self.field[cell] == "x" and carried:
            kind, _ = self.haul.pop(carried[-1])
            self.wanted[kind] += 1
            self.waits[robot] = STEPS_IN_TRAP
        elif cell in self.treasures and self.wanted[self.treasures[cell]] > 0:
            kind = self.treasures.pop(cell)
            self.wanted[kind] -= 1
            self.haul.append((kind, robot))

    def play(self, most_steps):
        """Prints the steps, and gives the result."""
        step = 0
        while any(self.wanted.values()):
            targets = self.choose_targets()
            if not targets:
                return "exhausted"
            if step == most_steps:
                return "timeout"
            step += 1
            for robot in sorted(targets):
                self.move(robot, targets[robot])
            print(f"Step {step}:", *[f"{row} {column}" for row, column in self.robots])
        return "complete"


def merge_sort(items, key):
    if len(items) < 2:
        return items
    middle = len(items) // 2
    left, right = merge_sort(items[:middle], key), merge_sort(items[middle:], key)
    merged = []
    while left and right:
        # With equal keys the left one goes first, so they keep their order.
        merged.append(right.pop(0) if key(right[0]) < key(left[0]) else left.pop(0))
    return merged + left + right


def read_wishlist(hunt):
    wishlist = {kind: int(input(f"How many {kind}s? ")) for kind in TYPES.values()}
    for kind, count in wishlist.items():
        if count > hunt.reachable(kind):
            refuse(kind + "s", f"You asked for {count}, but the robots can reach {hunt.reachable(kind)}.")
    if not any(wishlist.values()):
        refuse("wishlist", "Ask for at least one treasure.")
    return wishlist


def main():
    level = int(input("Level? "))
    scores = {kind: int(input(f"Score of a {kind}? ")) for kind in TYPES.values()}
    hunt = Hunt(read_field())
    if not 2 <= len(hunt.treasures) <= 15:
        refuse("treasures", "Place 2 to 15.")
    if not 1 <= len(hunt.robots) <= 2:
        refuse("robots", "Place 1 or 2.")
    if level > 1:
        hunt.wanted = read_wishlist(hunt)
    seconds = int(input("Minutes? ")) * 60 + int(input("Seconds? "))
    if not 1 <= seconds <= 60 * 60:
        refuse("time", "Choose 1 second to 60 minutes.")
    print("Result:", hunt.play(seconds * STEPS_PER_SECOND))
    haul = [kind for kind, _ in hunt.haul]
    print("Haul:", " ".join(haul) or "nothing")
    print("Total:", sum(scores[kind] for kind in haul))
    if haul:
        sign = 1 if input("Sort ascending or descending? ").strip() == "ascending" else -1
        print("Sorted:", *merge_sort(haul, lambda kind: sign * scores[kind]))


main()
