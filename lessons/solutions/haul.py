haul = [part.split() for part in input("Haul: ").split(",")]
while haul:
    best = haul[0]
    for treasure in haul:
        if int(treasure[1]) > int(best[1]):
            best = treasure
    print(*best)
    haul = [treasure for treasure in haul if treasure is not best]
