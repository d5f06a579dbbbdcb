const FREE_MINUTES = 30;
const HIGHEST_PRICE = 20;

function price(minutes) {
  const paidMinutes = Math.max(0, minutes - FREE_MINUTES);
  return Math.min(HIGHEST_PRICE, 2 * Math.ceil(paidMinutes / 15));
}

function longest(rides) {
  return Math.max(0, ...rides);
}

function bill(rides) {
  const prices = rides.map(price);
  const free = prices.filter((one) => one === 0).length;
  const total = prices.reduce((sum, one) => sum + one, 0);
  return `${rides.length} ${rides.length === 1 ? "ride" : "rides"}, ${free} free, total ${total}`;
}
