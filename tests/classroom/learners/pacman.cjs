// A learner's Pacman, written apart from the engine. Each argument is a habit or a mistake: see pacman.test.ts.
const fs = require("node:fs");

const has = (name) => process.argv.includes(name);
const put = (text) => fs.writeSync(1, text);
const say = (text) => put(text + (has("crlf") ? "\r\n" : "\n"));
const lines = fs.readFileSync(0, "utf8").split("\n").slice(0, -1);

function ask(prompt) {
  put(prompt);
  if (lines.length === 0) throw new Error("No more input.");
  return lines.shift();
}

let [file, map, first, row, column, under, left] = [has("fixed-name") ? "maps/level.txt" : process.argv[2]];

function load() {
  if (has("asks-each-time") || (has("asks-once") && !map)) file = ask("File name? ");
  const isRestart = map !== undefined;
  const fresh = fs.readFileSync(file, "utf8").trimEnd().split("\n");
  if (isRestart && has("restart-keeps-ghosts")) {
    map[row][column] = under;
    row = fresh.findIndex((line) => line.includes("@"));
    column = fresh[row].indexOf("@");
    [map[row][column], under] = ["@", " "];
    return;
  }
  map = fresh.map((line) => [...(has("twelve-wide") ? line.slice(0, 12) : line)]);
  first = map.map((cells) => [...cells]);
  [[row, column]] = find("@");
  under = " ";
  if (!isRestart || !has("restart-keeps-count")) left = find("$").length;
  if (!has("prints-on-p")) print();
  listPositions();
}

function find(symbol) {
  return map.flatMap((cells, y) => cells.flatMap((cell, x) => (cell === symbol ? [[y, x]] : [])));
}

function print(rows = map) {
  if (has("clears")) put("\x1b[2J\x1b[H");
  else if (!has("same-line")) say("");
  if (has("banners")) say("*".repeat(rows[0].length));
  if (has("rulers")) say(`   ${rows[0].map((_, x) => x % 10).join(" ")}`);
  if (has("transposed")) rows = rows[0].map((_, x) => rows.map((cells) => cells[x]));
  for (const [y, cells] of (has("no-last-row") ? rows.slice(0, -1) : rows).entries()) {
    let text = cells
      .map((cell) => (has("dots") && cell === " " ? "." : cell))
      .join(has("spaced") || has("rulers") ? " " : "");
    if (has("grid")) text = `| ${cells.join(" | ")} |\n${"+---".repeat(cells.length)}+`;
    if (has("clears-mid-row") && y === 3) text = `${text.slice(0, 5)}\x1b[H\x1b[2J\x1b[3J${text.slice(5)}`;
    if (has("lists")) text = `['${cells.join("', '")}']`;
    if (has("clears")) text = text.replace("@", "\x1b[1;33m@\x1b[0m");
    say(has("rulers") ? `${String(y).padStart(2)} ${text}` : text);
  }
  if (has("banners")) say(`${"*".repeat(30)}\n*** ${left} ghosts left ***`);
}

function listPositions() {
  const place = ([y, x]) => {
    if (has("x-y")) return `x=${x} y=${y}`;
    if (has("from-one")) return `row ${y + 1}, column ${x + 1}`;
    return has("uneven-count") ? `[${y + 1}][${x}]` : `(${y},${x})`;
  };
  if (!has("no-pacman-position")) say(`Pacman: ${place([row, column])}`);
  const ghosts = find("$").slice(has("skips-a-ghost") ? 1 : 0);
  if (has("x-y")) for (const [index, ghost] of ghosts.entries()) say(`Ghost ${index + 1}: ${place(ghost)}`);
  else say(`Ghosts: ${ghosts.map(place).join(", ")}`);
}

function menu() {
  const moves = [
    "Move Up (U)",
    "Move Down (D)",
    ...(has("menu-lacks-left") ? [] : ["Move Left (L)"]),
    "Move Right (R)",
  ];
  if (has("own-menu")) say("[S]tart | [P]rint | [U]p | [D]own | [L]eft | [R]ight | [E]xit");
  else if (has("spanish"))
    say("S) Jugar\nP) Tablero\nU: Arriba\nD - Abajo\n[L] Izquierda\nDerecha (R)\nE. Salir");
  else if (!has("no-menu"))
    say(["Start new game (S)", "Print Map (P)", ...(left === 0 ? [] : moves), "End game (E)"].join("\n"));
}

function move([down, right]) {
  if (left <= (has("wins-early") ? 1 : 0) && !has("moves-after-win")) return say("The game is over.");
  const [y, x] = [row + down, column + right];
  const target = map[y]?.[x] ?? "*";
  const isBorder = y % (map.length - 1) === 0 || x % (map[0].length - 1) === 0;
  if (target === "*" && has("steps-before-looking")) [row, column] = [y, x];
  if (target === "*" && (isBorder || !has("walks-through-walls"))) return say("Ouch!");
  if (target === "#" && has("de-ghost-blocks")) return say("Ouch!");
  if (target === "$" && has("ghost-blocks")) return say("Ouch!");
  if (!has("leaves-trail")) map[row][column] = under;
  if (target === "$" || (target === "#" && has("counts-de-ghosts"))) left--;
  under = target === "$" ? (has("ghost-vanishes") ? " " : "#") : target;
  if (target === "#" && has("de-ghost-wiped")) under = " ";
  [row, column, map[y][x]] = [y, x, "@"];
  if (target === "$" && has("de-ghost-on-top")) map[y][x] = "#";
  if (!has("prints-on-p")) print();
  if (left === 0) say("You win!");
  if (left === 0 && has("quits-on-win")) process.exit(0);
}

const steps = { U: [has("up-goes-down") ? 1 : -1, 0], D: [1, 0], L: [0, has("no-left") ? 0 : -1], R: [0, 1] };
if (has("pauses")) ask("Press Enter to begin.");
if (!has("needs-start")) load();
for (;;) {
  menu();
  const typed = ask("Choose (S/P/U/D/L/R/E): ");
  const key = has("small-keys") ? typed.replace(/[A-Z]/, "?").toUpperCase() : typed;
  if (key === "E" && !has("ignores-end")) break;
  if (key === "S" && !has("no-restart")) load();
  else if (map && key === "P" && !has("no-print")) print(has("stale-print") ? first : map);
  else if (map && steps[key]?.some(Boolean)) move(steps[key]);
  else say("Pardon?");
}
