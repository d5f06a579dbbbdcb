import random

throws = 0
die = 0
while die != 6:
    die = random.randint(1, 6)
    throws += 1
    print("You threw", die)
print("Throws:", throws)
