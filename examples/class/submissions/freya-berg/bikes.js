const price = (minutes) => (minutes > 30 ? Math.ceil((minutes - 30) / 15) * 2 : 0);

const longest = (rides) => rides.reduce((a, b) => (a > b ? a : b), 0);

function makeBill(rides) {
  const counts = { free: 0, total: 0 };
  for (const minutes of rides) {
    counts.free += minutes <= 30 ? 1 : 0;
    counts.total += price(minutes);
  }
  return `${rides.length} ride${rides.length === 1 ? "" : "s"}, ${counts.free} free, total ${counts.total}`;
}

console.log(makeBill([10, 60]));
