# The robot hunt. The tasks are in the task sheet.

TYPES = ["square", "triangle", "circle"]


def find(field, symbols):
    """Gives the (row, column) of each cell that has one of these symbols. Both count from 0."""
    cells = []
    for row in range(len(field)):
        for column in range(len(field[row])):
            if field[row][column] in symbols:
                cells.append((row, column))
    return cells


def main():
    level = int(input("Level? "))
    scores = {}
    for kind in TYPES:
        scores[kind] = int(input("Score of a " + kind + "? "))
    field = []
    for _ in range(int(input("Rows? "))):
        field.append(list(input().strip()))

    robots = find(field, "R")
    if len(robots) < 1 or len(robots) > 2:
        print("Refused: robots. Place 1 or 2.")
        return
    # Task 4: check the number of treasures.

    wishlist = {}
    if level > 1:
        for kind in TYPES:
            wishlist[kind] = int(input("How many " + kind + "s? "))
    minutes = int(input("Minutes? "))
    seconds = int(input("Seconds? "))

    # Task 1: move the robot, and print a line like this after each step.
    row, column = robots[0]
    print("Step 1:", row + 1, column + 1)
    # Tasks 1 to 3: print the result, the haul and the total. Then sort the haul.


main()
