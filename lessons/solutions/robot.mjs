import * as bot from "./bot.mjs";

const closest = (cells) =>
  cells.reduce((best, cell) => (bot.distance(cell) <= bot.distance(best) ? cell : best));

// lesson 1 only
bot.move(bot.look());
// lesson 2 only
while (bot.playing()) bot.move(bot.look());
// lesson 3 only
while (bot.playing()) bot.walkTo(closest(bot.treasures()));
// lesson 4 only
while (bot.playing()) {
  const wanted = bot.treasures().filter((cell) => bot.wanted(bot.kind(cell)) > 0);
  bot.walkTo(closest(wanted));
}
