function price(minutes) {
  if (minutes <= 30) return 0;
  if (minutes > 165) return 20;
  return Math.ceil(minutes / 15 - 2) * 2;
}

function longest(rides) {
  const ordered = [...rides].sort((a, b) => b - a);
  return ordered[0] ?? 0;
}

function bill(rides) {
  const paid = rides.filter((minutes) => minutes > 30);
  let total = 0;
  paid.forEach((minutes) => (total += price(minutes)));
  const count = rides.length === 1 ? "1 ride" : rides.length + " rides";
  return [count, rides.length - paid.length + " free", "total " + total].join(", ");
}
