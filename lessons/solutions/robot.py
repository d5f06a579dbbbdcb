import bot

# lesson 1 only
bot.move(bot.look())
# lesson 2 only
while bot.playing():
    bot.move(bot.look())
# lesson 3 only
while bot.playing():
    bot.walk_to(min(bot.treasures(), key=bot.distance))
# lesson 4 only
while bot.playing():
    wanted = [cell for cell in bot.treasures() if bot.wanted(bot.kind(cell)) > 0]
    bot.walk_to(min(wanted, key=bot.distance))
