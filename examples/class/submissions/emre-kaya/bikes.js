function longest(a) {
  var m = 0;
  for (var k = 0; k < a.length; k++) { if (a[k] > m) m = a[k]; }
  return m;
}
// the price
function price(t) {
  var x = t - 30; var p = 0;
  while (x > 0 && p < 20) { p = p + 2; x = x - 15; }
  return p;
}
function bill(a) {
  var f = 0; var s = 0;
  for (var k = 0; k < a.length; k++) {
    if (price(a[k]) == 0) f = f + 1;
    else s = s + price(a[k]);
  }
  var w = " rides, ";
  if (a.length == 1) w = " ride, ";
  return a.length + w + f + " free, total " + s;
}
