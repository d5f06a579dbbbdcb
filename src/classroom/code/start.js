// Runs before the program. It fixes the random numbers, and holds back what is printed before a test begins.
// biome-ignore-all lint: this is text for the program's own engine, which adds the call and passes its own objects
function start({ shares, hasTest }, Math, console) {
  let drawn = 0;
  if (shares.length > 0) Math.random = () => shares[drawn++ % shares.length];
  if (!hasTest) return;
  let hasBegun = false;
  for (const name of ["log", "info", "debug", "table"]) {
    const print = console[name];
    console[name] = (...values) => (hasBegun ? print.apply(console, values) : undefined);
  }
  console.troveBegin = () => {
    hasBegun = true;
  };
}
