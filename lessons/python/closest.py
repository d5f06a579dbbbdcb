import bot

while bot.playing():
    treasures = bot.treasures()
    best = treasures[0]
    # Go through the treasures here, and keep a better one in best.

    bot.walk_to(best)
