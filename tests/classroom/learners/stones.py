"""A learner's Stones."""
combination = 0
while not 5 <= (combination := int(input("Enter combination for the treasure chest (5-10): "))) <= 10:
    print("Invalid combination.")
moves = int(input("Enter maximum allowed moves: "))
name = input("Enter player name: ")
places = [[], ["#"], ["@"], ["%"], ["$"], []]
hand, at = [], 0

while True:
    values = ["#@%$".index(stone) + 1 for stone in places[5]]
    won = len(values) == 4 and (values[0] + values[1]) * values[2] == combination
    ground = " ".join(f"{''.join(places[i])}({i})" for i in range(1, 5))
    lid = f"\\{combination}/" if won else f"/{combination}\\"
    print(f"{name}{''.join(hand)}({at}) {ground} Treasure{lid}(5)")
    if won or moves == 0:
        break
    move = input("Move (l/r/p/d): ")
    if move in ("l", "r"):
        at += 1 if move == "r" else -1
    elif move == "p" and not hand and places[at]:
        hand.append(places[at].pop())
    elif move == "d" and hand and (at == 5 or (at > 0 and not places[at])):
        places[at].append(hand.pop())
    else:
        continue
    moves -= 1
print("You unlocked the treasure!" if won else "You lose.")
