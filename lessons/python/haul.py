haul = []
for part in input("Haul: ").split(","):
    kind, score = part.split()
    haul.append({"kind": kind, "score": int(score)})

# Print the treasures in the right order.
for treasure in haul:
    print(treasure["kind"], treasure["score"])
