import * as bot from "./bot.mjs";

bot.move("L");
