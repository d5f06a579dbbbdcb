import bot

bot.move("L")
