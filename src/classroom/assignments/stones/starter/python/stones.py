# The game of Stones. The tasks are in the task sheet.


def main():
    combination = int(input("Enter combination for the treasure chest (5-10): "))
    # Task 1: ask the other two questions.
    # Task 2: print the state line.
    # Tasks 3 to 8: ask for a move, make it, and print the state line. Repeat until the game is over.


main()
