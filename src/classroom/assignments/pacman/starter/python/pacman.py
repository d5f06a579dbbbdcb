# Pacman. The tasks are in the task sheet.
import sys


def load_map(file_name):
    """Gives the map as a list of rows. Each row is a list of characters."""
    with open(file_name) as file:
        return [list(line) for line in file.read().rstrip().splitlines()]


def print_map(rows):
    for row in rows:
        print("".join(row))


def main():
    rows = load_map(sys.argv[1] if len(sys.argv) > 1 else "map1.txt")
    print_map(rows)
    # Task 2: print where Pacman and the ghosts are.
    while True:
        # Task 3: add the other lines of the menu.
        print("Move Up (U)")
        print("End game (E)")
        choice = input("Choose: ").strip().upper()
        if choice == "E":
            return
        # Task 1, and tasks 4 to 8: do what the other keys ask.
        print(choice, "does not work yet.")


main()
