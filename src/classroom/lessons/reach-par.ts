import { unlessBelowNearest, unlessClosestFirst, unlessPar } from "./judges.ts";
import type { Course, Lesson } from "./lesson.ts";
import { BETTER_BY_TURNING, BEYOND_TURNING, MANY_GHOSTS, ONE_GHOST } from "./levels.ts";
import { FILES, materials } from "./materials.ts";

const breadthFirst: Lesson = {
  id: "par-search",
  title: "Breadth-first search",
  text: [
    "Par is the fewest moves that win a level. Reach the ghost in par, with walls in the way.",
    "Search outwards from the start: find the cells one step away, then those two steps away, and so on. The first route that finds a cell is then a shortest one. A queue keeps the order: take the oldest cell from its front, and add the new cells beside it at the back.",
    "`bot.neighbours(cell)` gives each way out of a cell, as a move and the cell that it leads to. `routes` remembers the moves to each cell that was found. Finish the search.",
  ],
  ...materials(FILES.search, [
    "Two things are missing: a loop that goes on while the queue has cells in it, and putting each new cell on the queue.",
    "A cell that is already in `routes` was found by a route at least as short. Skip it, or the search will never end.",
    {
      python:
        "    while len(queue) > 0:\n        cell = queue.pop(0)\n        for move, beside in bot.neighbours(cell):\n            if ___:  # Is it not in routes yet?\n                routes[beside] = routes[cell] + move\n                queue.append(beside)",
      javascript:
        "  while (queue.length > 0) {\n    const cell = queue.shift();\n    for (const [move, beside] of bot.neighbours(cell)) {\n      if (___) { // Is it not in routes yet?\n        routes.set(beside, routes.get(cell) + move);\n        queue.push(beside);\n      }\n    }\n  }",
    },
  ]),
  task: { kind: "bot", ...ONE_GHOST, judge: unlessPar },
  scene: { to: "/search/ripples", label: "Watch a search spread" },
};

const nearestFirst: Lesson = {
  id: "par-nearest",
  title: "Nearest-first",
  carriesOn: true,
  text: [
    "Now there are eight ghosts, and `bot.ghosts()` lists those that are left. Go to the closest, then to the closest from there, until the game is won.",
    "A ghost just behind a wall looks close, but the walk to it may be long. So measure with your search: the closest ghost is the one with the shortest route.",
  ],
  ...materials(FILES.search, [
    "One search finds the routes to all the ghosts at once. The number of letters in a route is its length.",
    "After each ghost you stand somewhere else, so search again from `bot.position()`. Repeat while `bot.playing()` is true.",
    {
      python:
        "while bot.playing():\n    routes = routes_from(bot.position())  # Your search.\n    best = bot.ghosts()[0]\n    for ghost in bot.ghosts():\n        if ___:  # Is len(routes[ghost]) less?\n            best = ghost\n    bot.move(routes[best])",
      javascript:
        "while (bot.playing()) {\n  const routes = routesFrom(bot.position()); // Your search.\n  let best = bot.ghosts()[0];\n  for (const ghost of bot.ghosts()) {\n    if (___) best = ghost; // Is routes.get(ghost).length less?\n  }\n  bot.move(routes.get(best));\n}",
    },
  ]),
  task: { kind: "bot", ...MANY_GHOSTS, judge: unlessClosestFirst },
  scene: { to: "/search/pocket", label: "Watch a search walk into a dead end" },
};

const betterOrder: Lesson = {
  id: "par-better",
  title: "A better order",
  carriesOn: true,
  text: [
    "Always going to the closest ghost is called nearest-first. It can leave a ghost behind, and then you must walk all the way back. Win in fewer moves than nearest-first.",
    "Plan before you move. Put the ghosts in a list, in nearest-first order. Then try a small change: reverse one part of the list, so that A B C D becomes A C B D. Try this with every part, and keep each change that makes the whole route shorter.",
  ],
  ...materials(FILES.search, [
    "Search once from the start and once from each ghost, and keep the results. Then you know the route between any two of them without moving.",
    "Write a function that joins the routes for an order, from the start to the first ghost, and then from each ghost to the next. Its length tells how good the order is.",
    {
      python:
        'start = bot.position()\nroutes = {}\nfor cell in [start] + bot.ghosts():\n    routes[cell] = routes_from(cell)  # Your search.\n\ndef moves_for(order):\n    moves = ""\n    here = start\n    for ghost in order:\n        moves += routes[here][ghost]\n        here = ghost\n    return moves',
      javascript:
        'const start = bot.position();\nconst routes = new Map();\nfor (const cell of [start, ...bot.ghosts()]) {\n  routes.set(cell, routesFrom(cell)); // Your search.\n}\n\nfunction movesFor(order) {\n  let moves = "";\n  let here = start;\n  for (const ghost of order) {\n    moves += routes.get(here).get(ghost);\n    here = ghost;\n  }\n  return moves;\n}',
    },
    "Make the nearest-first order as before, but do not move yet. Add each ghost to a list called `order` instead. The next ghost is the one closest to the ghost that you added last. Skip the ghosts that are already in the list.",
    {
      python:
        "for i in range(len(order)):\n    for j in range(i + 2, len(order) + 1):\n        other = order[:i] + order[i:j][::-1] + order[j:]\n        if ___:  # Does other take fewer moves?\n            order = other\nbot.move(moves_for(order))",
      javascript:
        "for (let i = 0; i < order.length; i++) {\n  for (let j = i + 2; j <= order.length; j++) {\n    const turned = order.slice(i, j).reverse();\n    const other = [...order.slice(0, i), ...turned, ...order.slice(j)];\n    if (___) order = other; // Does other take fewer moves?\n  }\n}\nbot.move(movesFor(order));",
    },
  ]),
  task: { kind: "bot", ...BETTER_BY_TURNING, judge: unlessBelowNearest },
  scene: { to: "/search/lure", label: "Watch nearest-first take the long way" },
};

const bestOrder: Lesson = {
  id: "par-best",
  title: "The best order",
  carriesOn: true,
  text: [
    "Small changes can get stuck: on these levels, reversing a part of the list does not help, but there is a shorter route. Win in par.",
    "To be sure of the best order, try them all. Six ghosts have 720 orders, which takes a moment. Fifteen ghosts have over a million million orders, so this works only for a few ghosts.",
  ],
  ...materials(FILES.search, [
    "You can already tell how many moves an order takes. Go through every order, and remember the best so far. The best order does not have to begin with the closest ghost.",
    {
      python:
        "After `from itertools import permutations`, the loop `for other in permutations(bot.ghosts()):` goes through every order.",
      javascript:
        "To list every order, let each ghost go first, followed by every order of the others. A function may call itself to get those. With no ghosts there is just one order, the empty one.",
    },
    {
      python:
        "best = bot.ghosts()\nfor other in permutations(bot.ghosts()):\n    if ___:  # Does other take fewer moves than best?\n        best = other\nbot.move(moves_for(best))  # Your moves for an order.",
      javascript:
        "function ordersOf(ghosts) {\n  if (ghosts.length === 0) return [[]];\n  const orders = [];\n  for (const first of ghosts) {\n    const others = ghosts.filter((ghost) => ghost !== first);\n    for (const rest of ordersOf(others)) orders.push([first, ...rest]);\n  }\n  return orders;\n}\n// Now keep the shortest of ordersOf(bot.ghosts()).",
    },
  ]),
  task: { kind: "bot", ...BEYOND_TURNING, judge: unlessPar },
};

export const REACH_PAR: Course = {
  title: "Reach par",
  about: "Teach Pacman to find his way, and then to find the shortest route.",
  lessons: [breadthFirst, nearestFirst, betterOrder, bestOrder],
};
