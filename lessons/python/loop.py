import bot

way = bot.look()
bot.move(way)
