import * as bot from "./bot.mjs";

const way = bot.look();
bot.move(way);
