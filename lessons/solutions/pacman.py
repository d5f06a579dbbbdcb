def load():
    with open("map.txt") as file:
        return [list(line) for line in file.read().splitlines()]


def show(board):
    for row in board:
        print("".join(row))


board = load()
show(board)


# lesson 2
def cells_with(symbol):
    return [(row, column) for row in range(len(board)) for column in range(len(board[row])) if board[row][column] == symbol]


for symbol in "@$":
    for row, column in cells_with(symbol):
        print(f"{symbol} at row {row}, column {column}")

# lesson 4
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
under = " "
# lesson 3
while True:
    moves = ["Move Up (U)", "Move Down (D)", "Move Left (L)", "Move Right (R)"]
    # lesson 8
    if not cells_with("$"):
        print("You have won!")
        moves = []
    # lesson 3
    print("Start new game (S)", "Print Map (P)", *moves, "End game (E)", sep="\n")
    choice = input("Choose: ").upper()
    if choice == "E":
        break
    if choice == "P":
        show(board)
    # lesson 7
    if choice == "S":
        board = load()
        under = " "
        show(board)
    # lesson 4
    if choice in STEPS and moves:
        row, column = cells_with("@")[0]
        down, right = STEPS[choice]
        # lesson 5
        if board[row + down][column + right] == "*":
            continue
        # lesson 4
        board[row][column] = under
        # lesson 6
        under = "#" if board[row + down][column + right] in "$#" else " "
        # lesson 4
        board[row + down][column + right] = "@"
        show(board)
