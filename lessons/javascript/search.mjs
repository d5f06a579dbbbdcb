import * as bot from "./bot.mjs";

// The moves from start to each cell found.
function routesFrom(start) {
  const routes = new Map([[start, ""]]);
  const queue = [start];
  // This looks around the first cell only.
  const cell = queue.shift();
  for (const [move, beside] of bot.neighbours(cell)) {
    routes.set(beside, routes.get(cell) + move);
  }
  return routes;
}

const routes = routesFrom(bot.position());
const ghost = bot.ghosts()[0];
if (routes.has(ghost)) {
  bot.move(routes.get(ghost));
} else {
  console.log("The search did not get as far as the ghost.");
}
