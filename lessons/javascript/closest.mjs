import * as bot from "./bot.mjs";

while (bot.playing()) {
  const treasures = bot.treasures();
  let best = treasures[0];
  // Look for a closer treasure here.

  bot.walkTo(best);
}
