import bot

while bot.playing():
    treasures = bot.treasures()
    best = treasures[0]
    # Look for a closer treasure here.

    bot.walk_to(best)
