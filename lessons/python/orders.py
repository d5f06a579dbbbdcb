import lock

stones = lock.stones()

# This is only a guess: the first three stones.
a = stones[0]
b = stones[1]
c = stones[2]
print("This order makes", a * b - c)
lock.carry([a, b, c])
