function price(minutes) {
  let left = minutes - 30;
  let toPay = 0;
  while (left > 0 && toPay < 20) {
    toPay = toPay + 2;
    left = left - 15;
  }
  return toPay;
}

function longest(rides) {
  let record = 0;
  for (let i = 0; i < rides.length; i++) {
    if (rides[i] > record) {
      record = rides[i];
    }
  }
  return record;
}

function bill(rides) {
  let freeRides = 0;
  let sum = 0;
  for (let i = 0; i < rides.length; i++) {
    if (price(rides[i]) == 0) {
      freeRides = freeRides + 1;
    } else {
      sum = sum + price(rides[i]);
    }
  }
  let word = " rides, ";
  if (rides.length == 1) {
    word = " ride, ";
  }
  return rides.length + word + freeRides + " free, total " + sum;
}
