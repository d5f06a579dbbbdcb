import bot


def routes_from(start):
    """The moves from start to each cell found."""
    routes = {start: ""}
    queue = [start]
    # This looks around the first cell only.
    cell = queue.pop(0)
    for move, beside in bot.neighbours(cell):
        routes[beside] = routes[cell] + move
    return routes


routes = routes_from(bot.position())
ghost = bot.ghosts()[0]
if ghost in routes:
    bot.move(routes[ghost])
else:
    print("The search did not get as far as the ghost.")
