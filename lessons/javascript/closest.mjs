import * as bot from "./bot.mjs";

while (bot.playing()) {
  const treasures = bot.treasures();
  let best = treasures[0];
  // Go through the treasures here, and keep a better one in best.

  bot.walkTo(best);
}
