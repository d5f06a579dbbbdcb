combination = int(input("Enter combination for the treasure chest (5-10): "))
# lesson 7
while combination < 5 or combination > 10:
    print("Invalid combination.")
    combination = int(input("Enter combination for the treasure chest (5-10): "))
# lesson 1
moves_left = int(input("Enter maximum allowed moves: "))
name = input("Enter player name: ")
# lesson 5
chest = []
# lesson 6
WORTH = {"#": 1, "@": 2, "%": 3, "$": 4}


def is_open():
    if len(chest) < 4:
        return False
    return (WORTH[chest[0]] + WORTH[chest[1]]) * WORTH[chest[2]] == combination


# lesson 2
position = 0
held = ""
ground = ["", "#", "@", "%", "$", ""]


def show():
    line = f"{name}{held}({position})"
    for place in range(1, 5):
        line += f" {ground[place]}({place})"
    lid = f"/{combination}\\"
    # lesson 6
    if is_open():
        lid = f"\\{combination}/"
    # lesson 2
    print(f"{line} Treasure{lid}(5)")


show()
# lesson 3
while True:
    # lesson 6
    if moves_left == 0 or is_open():
        break
    moves_left -= 1
    # lesson 3
    move = input("Move (l/r/p/d): ")
    if move == "r" and position < 5:
        position += 1
    elif move == "l" and position > 0:
        position -= 1
    # lesson 8
    elif move == "p" and position == 5:
        if held == "" and len(chest) > 0:
            held = chest.pop()
    elif move == "d" and 1 <= position <= 4 and ground[position] == "":
        ground[position] = held
        held = ""
    # lesson 4
    elif move == "p" and held == "":
        held = ground[position]
        ground[position] = ""
    # lesson 5
    elif move == "d" and position == 5 and held != "":
        chest.append(held)
        held = ""
    # lesson 3
    show()
# lesson 7
print("You unlocked the treasure!" if is_open() else "You lose.")
