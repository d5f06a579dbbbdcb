// A learner's Pacman, written apart from the engine. Each argument is a habit or a mistake: see pacman.test.ts.
const fs = require("node:fs");

const has = (name) => process.argv.includes(name);
const put = (text) => fs.writeSync(1, text);
const say = (text) => put(text + (has("crlf") ? "\r\n" : "\n"));
const setting = (name) => process.argv.find((word) => word.startsWith(`${name}=`))?.slice(name.length + 1);
const lines = has("reads-all-first")
  ? fs.readFileSync(0, "utf8").split("\n").slice(0, -1).values()
  : require("node:readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function ask(prompt) {
  put(has("one-prompt") && prompt !== "" ? `${prompt.startsWith("Choose") ? "" : `${prompt}\n`}> ` : prompt);
  const { done, value } = await lines.next();
  if (done) throw new Error("No more input.");
  return value;
}

const pause = () => ask(has("spanish") ? "Pulsa Intro para seguir" : "Press Enter to continue.");

let [file, map, first, row, column, under, left, text, size] = [setting("opens") ?? process.argv[2]];

async function chooseFile() {
  if (has("asks-each-time") || (has("asks-once") && !map))
    return ask(has("spanish") ? "¿Archivo? " : "File name? ");
  if (has("asks-stem")) return `maps/${await ask("Map name: ")}.txt`;
  if (has("asks-letter"))
    return { f: "Map1.txt", g: "Map2.txt" }[await ask("Tap f for the first or g for the other ")];
  if (has("asks-source") && (await ask("1) Built in\n2) From disk\nWhich? ")) !== "2") process.exit(0);
  if (has("same-or-new") && map && (await ask("Input 1 to go on and 2 for a new game.")) !== "2")
    return undefined;
  if (has("asks-word")) while ((await ask("How hard (mild/fierce)? ")) !== "mild");
  if (has("lists-words")) say("Worlds:\n - forest\n - cave");
  if (has("lists-words")) while ((await ask("Where to? ")) !== "forest");
  if (has("asks-size")) size = [await ask("How many rows? "), await ask("And the width? ")].map(Number);
  if (!has("asks-number")) return file;
  let number = await ask(has("spanish") ? "¿Cuál quieres? " : "Which map? (1/2) ");
  while (!["1", "2"].includes(number)) number = await ask("No. Again: ");
  return `Map${number}.txt`;
}

function rowsOf(content) {
  if (has("assumes-crlf")) return Array.from({ length: 12 }, (_, y) => content.slice(y * 14, y * 14 + 12));
  const rows = has("needs-final-line-end") ? content.split("\n").slice(0, -1) : content.trimEnd().split("\n");
  if (size) return rows.slice(0, size[0]).map((line) => line.slice(0, size[1]));
  if (has("size-line")) return rows.slice(1, 1 + Number(rows[0].split(" ")[0]));
  if (has("fixed-size") && (rows.length !== 14 || rows[0].length !== 20)) throw new Error("Not 14 by 20.");
  return rows;
}

async function load() {
  const chosen = await chooseFile();
  if (chosen === undefined && map) return;
  file = chosen;
  if (!text || !has("reads-once")) text = fs.readFileSync(file, "utf8");
  const isRestart = map !== undefined;
  const fresh = rowsOf(text);
  if (isRestart && has("restart-keeps-ghosts")) {
    map[row][column] = under;
    row = fresh.findIndex((line) => line.includes("@"));
    column = fresh[row].indexOf("@");
    [map[row][column], under] = ["@", " "];
    return;
  }
  if (isRestart && has("appends")) {
    map[row][column] = under;
    fresh.unshift(...map.map((cells) => cells.join("")));
  }
  map = fresh.map((line) => [...(has("twelve-wide") ? line.slice(0, 12) : line)]);
  first = map.map((cells) => [...cells]);
  [[row, column]] = find("@");
  under = " ";
  if (isRestart && has("restart-adds-count")) left += find("$").length;
  else if (!isRestart || !has("restart-keeps-count")) left = has("six-ghosts") ? 6 : find("$").length;
  if (!has("prints-on-p")) print();
  if (!has("tells-each-time")) listPositions();
}

function find(symbol, rows = map) {
  return rows.flatMap((cells, y) => cells.flatMap((cell, x) => (cell === symbol ? [[y, x]] : [])));
}

const at = (y, x, text) => put(`\x1b[${y + 1};${x + 1}H${text}`);

function print(rows = map) {
  if (has("draws-cells")) {
    for (const [y, cells] of rows.entries()) for (const [x, cell] of cells.entries()) at(y, x, cell);
    at(rows.length, 0, "\x1b[J");
    return listPositions();
  }
  if (has("side-panel")) {
    const panel = ["", `@ ${row} ${column}`, ...find("$").map((ghost) => `$ ${ghost}`)];
    return say(`\n${rows.map((cells, y) => `${cells.join("")}   ${panel[y] ?? ""}`).join("\n")}`);
  }
  if (has("no-pacman")) rows = rows.map((cells) => cells.map((cell) => cell.replace("@", " ")));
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
  if (has("tells-each-time")) listPositions();
}

function listPositions() {
  if (has("side-panel")) return;
  if (has("positions-key")) return say("[A] List addresses");
  const place = ([y, x]) => {
    if (has("y-up")) return `(${x}, ${map.length - 1 - y})`;
    if (has("out-of")) return `row ${y} of ${map.length}, column ${x} of ${map[0].length}`;
    if (has("pixels")) return `${x * 32 + 16}px ${y * 32 + 16}px`;
    if (has("index")) return String(y * map[0].length + x);
    if (has("pointer")) return `0x${(0x7ffc3a2be010 + y * 200 + x * 4).toString(16)}`;
    if (has("chess")) return `${"ABCDEFGHIJKLMNOPQ"[x]}${y + 1}`;
    if (has("x-y")) return `x=${x} y=${y}`;
    if (has("from-one")) return `row ${y + 1}, column ${x + 1}`;
    return has("uneven-count") ? `[${y + 1}][${x}]` : `(${y},${x})`;
  };
  const startRow = first.findIndex((cells) => cells.includes("@"));
  const own = has("stale-position") ? [startRow, first[startRow].indexOf("@")] : [row, column];
  if (has("position-drifts")) own[0] = 2 * startRow - row;
  if (!has("no-pacman-position")) say(`Pacman: ${place(own)}`);
  const ghosts = find("$", has("stale-ghosts") ? first : map)
    .slice(has("skips-a-ghost") ? 1 : 0)
    .filter(([y, x]) => !has("one-ghost-a-row") || map[y].indexOf("$") === x)
    .filter(([y]) => !has("pacman-or-ghost") || y !== row);
  if (has("lists")) for (const axis of [0, 1]) say(`${"yx"[axis]}: ${ghosts.map((ghost) => ghost[axis])}`);
  else if (has("x-y"))
    for (const [index, ghost] of ghosts.entries()) say(`Ghost ${index + 1}: ${place(ghost)}`);
  else say(`Ghosts: ${ghosts.map(place).join(", ")}`);
  if (has("tells-touched") && find("#").length > 0) say(`Done: ${find("#").map(place)}`);
}

function menu() {
  const moves = [
    "Move Up (U)",
    "Move Down (D)",
    ...(has("menu-lacks-left") ? [] : ["Move Left (L)"]),
    "Move Right (R)",
  ];
  const offer = (game, steps, between) =>
    say([...game, ...(left === 0 && !has("full-menu-after-win") ? [] : steps)].join(between));
  const game = ["Start new game (S)", "Print Map (P)", "End game (E)"];
  if (has("own-menu"))
    offer(["[S]tart", "[P]rint", "[E]xit"], ["[U]p", "[D]own", "[L]eft", "[R]ight"], " | ");
  else if (has("spanish"))
    offer(
      ["S) Jugar", "P) Tablero", "E. Salir"],
      ["U: Arriba", "D - Abajo", "[L] Izquierda", "Derecha (R)"],
      "\n",
    );
  else if (has("menu-as-prompt")) put(`${game.join(", ")}, ${moves.join(", ")}: `);
  else if (has("arrows")) offer(game, ["The arrows steer"], "\n");
  else if (has("ijkl")) offer(game, ["I = up", "K = down", "J = left", "L = right"], "  ");
  else if (has("numbers"))
    offer(["1. New game", "2. Show the map", "3. Quit"], ["4. Up", "5. Down", "6. Left", "7. Right"], "\n");
  else if (!has("no-menu")) offer(game, moves, "\n");
}

async function move([down, right]) {
  if (
    left <= (has("wins-early") ? 1 : 0) &&
    !has("moves-after-win") &&
    !(has("right-after-win") && right > 0)
  )
    return say("You cannot move (U/D/L/R) any more.");
  const width = map[0].length;
  const address = row * width + column + down * 12 + right;
  const [y, x] = has("twelve-to-a-row")
    ? [Math.floor(address / width), address % width]
    : [row + down, column + right];
  const target = map[y]?.[x] ?? "*";
  const isBorder = y % (map.length - 1) === 0 || x % (map[0].length - 1) === 0;
  if (target === "*" && has("steps-before-looking")) [row, column] = [y, x];
  if (target === "*" && has("pauses-at-walls")) return pause();
  if (target === "*" && has("prints-at-walls")) return print();
  if (target === "*" && has("wall-kills")) process.exit(0);
  const isOpen = isBorder ? has("open-top") && y === 0 : has("walks-through-walls");
  if (target === "*" && !isOpen) return say("Ouch!");
  if (target === "#" && has("de-ghost-blocks")) return say("Ouch!");
  if (target === "$" && has("ghost-blocks")) return say("Ouch!");
  if (!has("leaves-trail")) map[row][column] = under;
  if (target === "$" || (target === "#" && has("counts-de-ghosts"))) left--;
  const vanishes =
    has("ghost-vanishes") ||
    (has("vanishes-going-left") && right < 0) ||
    (has("vanishes-after-ghost") && under === "#");
  under = target === "$" ? (vanishes ? " " : "#") : target;
  if (target === "#" && (has("de-ghost-wiped") || (has("wiped-going-down") && down > 0))) under = " ";
  if (has("draws-cells"))
    put(`\x1b[s\x1b[${row + 1};${column + 1}H${map[row][column]}\x1b[${y + 1};${x + 1}H@\x1b[u`);
  [row, column, map[y][x]] = [y, x, "@"];
  if (target === "$" && has("de-ghost-on-top")) map[y][x] = "#";
  if (has("draws-cells")) at(map.length, 0, "\x1b[J");
  else if (!has("prints-on-p")) print();
  if (left === 0) say("You win!");
  if (left === 0 && has("quits-on-win")) process.exit(0);
  if (left === 0 && has("asks-again") && (await ask("Play again? (y/n) ")) === "y") await load();
}

const steps = { U: [has("up-goes-down") ? 1 : -1, 0], D: [1, 0], L: [0, has("no-left") ? 0 : -1], R: [0, 1] };
const OTHER_KEYS = {
  ijkl: { I: "U", K: "D", J: "L", L: "R", U: "?", D: "?", R: "?" },
  arrows: { "^": "U", U: "?", D: "?", L: "?", R: "?" },
  numbers: { 1: "S", 2: "P", 3: "E", 4: "U", 5: "D", 6: "L", 7: "R" },
};

async function isSure() {
  if (has("confirms-by-word")) return (await ask("All is lost then. Type SURE to go on: ")) === "SURE";
  if (!has("confirms")) return true;
  return has("spanish")
    ? (await ask("¿Seguro? [s/n] ")) === "s"
    : (await ask("Are you sure? (Y/N) ")) === "Y";
}

async function play() {
  if (has("instructions")) menu();
  if (has("pauses")) await pause();
  if (has("asks-player") && !/^[a-z]+$/i.test(await ask("Your name: "))) throw new Error("Not a name.");
  if (has("password") && (await ask("Password: ")) !== "swordfish") return;
  if (!has("needs-start")) await load();
  for (let turn = 0; !has("part-one"); turn++) {
    if (turn === 0 || !has("menu-once")) menu();
    const typed = await ask(has("no-prompt") ? "" : "Choose (S/P/U/D/L/R/E): ");
    if (has("fragile") && typed.length !== 1) throw new Error("Not a key.");
    const other = OTHER_KEYS[Object.keys(OTHER_KEYS).find(has)]?.[typed];
    const key = other ?? (has("small-keys") ? typed.replace(/[A-Z]/, "?").toUpperCase() : typed);
    if (key === "E" && !has("ignores-end") && (await isSure())) break;
    if (key === "S" && !has("no-restart") && (await isSure())) await load();
    else if (map && key === "P" && !has("no-print")) print(has("stale-print") ? first : map);
    else if (map && steps[key]?.some(Boolean)) await move(steps[key]);
    else say("Pardon?");
    if (has("pauses-always")) await pause();
  }
  if (has("pauses")) await pause();
}

module.exports = play().then(() => process.exit(has("leaves-with-1") ? 1 : 0));
