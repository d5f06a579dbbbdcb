steps = int(input("How many steps? "))
blocks = 0
for width in range(1, steps + 1):
    print("#" * width)
    blocks += width
print("Blocks:", blocks)
