import lock

stones = lock.stones()
for a in stones:
    for b in stones:
        for c in stones:
            if len({a, b, c}) == 3 and a * b - c == lock.combination():
                lock.carry([a, b, c])
