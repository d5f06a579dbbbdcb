function price(minutes) {
  if (minutes <= 30) {
    return 0;
  }
  let cost = Math.floor((minutes - 30) / 15) * 2;
  if (cost > 20) {
    cost = 20;
  }
  return cost;
}

function longest(rides) {
  let best = rides[0];
  for (const ride of rides) {
    if (ride > best) best = ride;
  }
  return best;
}

function bill(rides) {
  let free = 0;
  let total = 0;
  for (const ride of rides) {
    total += price(ride);
    if (price(ride) === 0) free++;
  }
  return rides.length + " rides, " + free + " free, total " + total;
}
