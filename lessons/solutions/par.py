from itertools import permutations

import bot


def routes_from(start):
    routes = {start: ""}
    queue = [start]
    while queue:
        cell = queue.pop(0)
        for move, beside in bot.neighbours(cell):
            if beside not in routes:
                routes[beside] = routes[cell] + move
                queue.append(beside)
    return routes


# lesson 1 only
bot.move(routes_from(bot.position())[bot.ghosts()[0]])
# lesson 2 only
while bot.playing():
    routes = routes_from(bot.position())
    bot.move(min((routes[ghost] for ghost in bot.ghosts()), key=len))
# lesson 3
start = bot.position()
routes = {cell: routes_from(cell) for cell in [start] + bot.ghosts()}


def moves_for(order):
    return "".join(routes[here][ghost] for here, ghost in zip([start, *order], order))


order = []
for _ in bot.ghosts():
    here = order[-1] if order else start
    order.append(min((ghost for ghost in bot.ghosts() if ghost not in order), key=lambda ghost: len(routes[here][ghost])))
# lesson 3 only
for i in range(len(order)):
    for j in range(i + 2, len(order) + 1):
        other = order[:i] + order[i:j][::-1] + order[j:]
        if len(moves_for(other)) < len(moves_for(order)):
            order = other
# lesson 4 only
order = min(permutations(order), key=lambda other: len(moves_for(other)))
# lesson 3
bot.move(moves_for(order))
