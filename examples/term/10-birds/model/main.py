seen = 0
with open("birds.txt") as birds, open("rare.txt", "w") as rare:
    for line in birds:
        name, count = line.split(",")
        seen += int(count)
        if int(count) < 5:
            print(name, file=rare)
print("Birds seen:", seen)
