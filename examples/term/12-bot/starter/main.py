import sys


def choose_moves(rows):
    return "U"  # Replace this line.


rows = []
for line in sys.stdin:
    if line.startswith("map "):
        height = int(line.split()[1])
        rows = [sys.stdin.readline().rstrip("\n") for _ in range(height)]
    elif line.strip() == "go":
        print(choose_moves(rows), flush=True)
