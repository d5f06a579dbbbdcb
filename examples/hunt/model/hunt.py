from collections import deque

NAMES = {"s": "square", "c": "circle", "t": "triangle"}
SCORES = {"s": 50, "c": 75, "t": 100}


def read_field():
    """Maps each (row, column) that is no wall to its letter."""
    rows = [input() for _ in range(int(input("Rows? ")))]
    return {
        (row, column): letter
        for row, line in enumerate(rows, 1)
        for column, letter in enumerate(line, 1)
        if letter != "*"
    }


def read_wishlist(field):
    placed = {kind: list(field.values()).count(kind) for kind in NAMES}
    while True:
        answer = input("Wishlist? ")
        wanted = placed if answer == "all" else dict(zip(NAMES, map(int, answer.split())))
        short = [kind for kind in NAMES if wanted[kind] > placed[kind]]
        if not short:
            return wanted
        kind = short[0]
        plural = "" if placed[kind] == 1 else "s"
        print(f"You placed {placed[kind]} {NAMES[kind]}{plural} but asked for {wanted[kind]}.")


def steps_from(start, field):
    steps = {start: 0}
    queue = deque([start])
    while queue:
        row, column = here = queue.popleft()
        for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if cell in field and cell not in steps:
                steps[cell] = steps[here] + 1
                queue.append(cell)
    return steps


def hunt(field, wanted):
    robot = next(cell for cell in field if field[cell] == "R")
    clock = 0
    haul = []
    while True:
        steps = steps_from(robot, field)
        choices = [
            (steps[cell], (cell[0] - robot[0]) ** 2 + (cell[1] - robot[1]) ** 2, cell)
            for cell in steps
            if wanted.get(field[cell], 0) > 0
        ]
        if not choices:
            return haul
        walk, _, robot = min(choices)
        kind, field[robot] = field[robot], "."
        wanted[kind] -= 1
        clock += walk
        haul.append(kind)
        print(f"Step {clock}: {NAMES[kind]} at row {robot[0]}, column {robot[1]}")


def merge_sort(haul, sign):
    if len(haul) < 2:
        return haul
    middle = len(haul) // 2
    left, right = merge_sort(haul[:middle], sign), merge_sort(haul[middle:], sign)
    merged = []
    while left and right:
        first = left if sign * SCORES[left[0]] <= sign * SCORES[right[0]] else right
        merged.append(first.pop(0))
    return merged + left + right


def main():
    field = read_field()
    wanted = read_wishlist(field)
    order = input("Sort? ")
    haul = hunt(field, wanted)
    if not haul:
        print("Nothing was collected.")
        return
    if order != "no":
        haul = merge_sort(haul, 1 if order == "up" else -1)
    print("Haul:", ", ".join(f"{NAMES[kind]} {SCORES[kind]}" for kind in haul))
    print("Total:", sum(SCORES[kind] for kind in haul))


if __name__ == "__main__":
    main()
