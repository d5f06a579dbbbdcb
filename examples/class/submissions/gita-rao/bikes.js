function price(minutes) {
  const quarters = Math.ceil((minutes - 30) / 15;
  return quarters < 0 ? 0 : Math.min(quarters * 2, 20);
}
