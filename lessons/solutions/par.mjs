import * as bot from "./bot.mjs";

function routesFrom(start) {
  const routes = new Map([[start, ""]]);
  const queue = [start];
  while (queue.length > 0) {
    const cell = queue.shift();
    for (const [move, beside] of bot.neighbours(cell)) {
      if (routes.has(beside)) continue;
      routes.set(beside, routes.get(cell) + move);
      queue.push(beside);
    }
  }
  return routes;
}

const shortest = (items, movesOf) =>
  items.reduce((best, one) => (movesOf(one).length <= movesOf(best).length ? one : best));

// lesson 1 only
bot.move(routesFrom(bot.position()).get(bot.ghosts()[0]));
// lesson 2 only
while (bot.playing()) {
  const routes = routesFrom(bot.position());
  bot.move(routes.get(shortest(bot.ghosts(), (ghost) => routes.get(ghost))));
}
// lesson 3
const start = bot.position();
const routes = new Map([start, ...bot.ghosts()].map((cell) => [cell, routesFrom(cell)]));
const movesFor = (order) => order.map((ghost, at) => routes.get(order[at - 1] ?? start).get(ghost)).join("");

let order = [];
while (order.length < bot.ghosts().length) {
  const left = bot.ghosts().filter((ghost) => !order.includes(ghost));
  order.push(shortest(left, (ghost) => routes.get(order.at(-1) ?? start).get(ghost)));
}
// lesson 3 only
for (let i = 0; i < order.length; i++) {
  for (let j = i + 2; j <= order.length; j++) {
    const other = [...order.slice(0, i), ...order.slice(i, j).reverse(), ...order.slice(j)];
    if (movesFor(other).length < movesFor(order).length) order = other;
  }
}
// lesson 4 only
function ordersOf(ghosts) {
  if (ghosts.length === 0) return [[]];
  return ghosts.flatMap((first, at) => ordersOf(ghosts.toSpliced(at, 1)).map((rest) => [first, ...rest]));
}
order = shortest(ordersOf(order), movesFor);
// lesson 3
bot.move(movesFor(order));
