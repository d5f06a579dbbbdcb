// A learner's Stones, written apart from the engine. Each argument is a habit or a mistake: see stones.test.ts.
const fs = require("node:fs");

const has = (name) => process.argv.includes(name);
const say = (text) => fs.writeSync(1, has("crlf") ? text.replaceAll("\n", "\r\n") : text);
const lines = fs.readFileSync(0, "utf8").split("\n").slice(0, -1);
const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);

function ask(prompt) {
  if (has("arrows") && prompt.startsWith("Enter")) say(">> ");
  say((has("tight-prompts") ? prompt.trim() : prompt) + (has("println-prompts") ? "\n" : ""));
  if (lines.length === 0) throw new Error("EOFError: No more input.");
  return lines.shift();
}

function askCombination() {
  for (let tries = 0; ; tries++) {
    if (has("banner") && tries === 0) say("Welcome!\n");
    const number = Number(
      ask(`Enter combination for the ${has("short-question") ? "" : "treasure "}chest (5-10): `),
    );
    const isValid = number >= (has("accepts-4") ? 4 : 5) && number <= (has("refuses-10") ? 9 : 10);
    if (isValid || has("never-refuses") || (has("asks-twice") && tries > 0)) return number;
    say(has("complaint-typo") ? "Invalid combination!\n" : "Invalid combination.\n");
  }
}

let name = has("name-first") ? ask("Enter player name: ") : "";
const combination = askCombination();
if (has("name-second")) name = ask("Enter player name: ");
let allowed = Number(ask(`Enter ${has("capital-m") ? "M" : "m"}aximum allowed moves: `));
if (Number.isNaN(allowed))
  throw new Error('\nTraceback (last call):\n  ask("Enter maximum allowed moves: ")');
if (has("leftover-line")) lines.unshift("");
if (!has("name-first") && !has("name-second"))
  name = ask(`Enter player name:${has("name-no-space") ? "" : " "}${has("name-println") ? "\n" : ""}`);
if (has("fixed-name")) name = "Jack";
if (has("fgets")) name += "\n";
if (has("no-name")) name = "";
if (has("one-turn")) allowed = 1;
if (has("one-more")) allowed++;
if (has("one-fewer")) allowed--;

const worth = { "#": 1, "@": 2, "%": 3, $: has("wrong-value") ? 5 : 4 };
if (has("swapped-values")) Object.assign(worth, { "%": 4, $: 3 });
const ground = ["", "#", "@", "%", "$", ""];
const chest = [];
let [at, held, used] = [0, "", 0];

function isOpen() {
  const [a, b, c] = chest.map((stone) => worth[stone]);
  if (chest.length < (has("opens-with-three") ? 3 : 4)) return false;
  if (has("never-over")) return false;
  if (has("any-order-opens")) return true;
  if (has("at-least-opens")) return (a + b) * c >= combination;
  return (has("wrong-formula") ? a + b * c : (a + b) * c) === combination;
}

function show() {
  const number = has("fixed-combination") ? 6 : combination;
  const isShownOpen = isOpen() && !has("never-shows-open");
  const lid = isShownOpen ? `\\${number}/` : `/${number}${has("wrong-lid") ? "/" : "\\"}`;
  const hand = has("hides-held") ? "" : held && (has("spaced-held") ? " " : "") + held;
  const cells = [1, 2, 3, 4].map((place) => `${ground[place] || (has("underscore") ? "_" : "")}(${place})`);
  const placed = has("shows-chest-stones") ? chest.join("") : "";
  let line = [`${name}${hand}(${at})`, ...cells, `Treasure${lid}${placed}(5)`].join(
    has("no-spaces") ? "" : " ",
  );
  if (has("held-first")) line = line.replace(name + held, () => held + name);
  if (has("skips-empty")) line = line.replace(/ \(\d\)/g, "");
  if (has("brackets")) line = line.replaceAll("(", "[").replaceAll(")", "]");
  if (has("small-treasure")) line = line.replace("Treasure", "treasure");
  if (has("no-chest-position")) line = line.replace(/\(5\)$/, "");
  if (has("no-to-string")) line = "Game@1b6d3586";
  if (has("label")) line = `State: ${line}`;
  if (has("colour")) line = `\x1b[32m${line}\x1b[0m`;
  if (has("trailing-space")) line += " ";
  if (has("blank-line")) line += "\n";
  if (has("counter")) line += `\nMoves left: ${allowed - used}`;
  say(has("no-line-end") ? line : `${line}\n`);
}

function pickUp() {
  if (held && !has("swaps") && !has(`swaps-at-${at}`)) return;
  if (has(`no-pick-at-${at}`)) return;
  if (has(`endless-at-${at}`)) ground[at] ||= " #@%$"[at];
  if (at === 5) {
    if (has("no-take-back") || (has("keeps-last-stone") && chest.length === 1)) return;
    held = (has("first-first") ? chest.shift() : has("take-back-copies") ? chest.at(-1) : chest.pop()) ?? "";
    return;
  }
  if (!ground[at] && has("crashes-on-nothing")) throw new TypeError("There is no stone.");
  if (!ground[at] && has("hangs-on-nothing")) hang();
  if (has("no-pick") || !ground[at]) return;
  held = ground[at];
  if (!has("stone-stays")) ground[at] = "";
}

function drop() {
  if (has("no-d")) return;
  if (at === 5) {
    if (has("no-drop")) return;
    if (held || has("places-nothing")) chest.splice(has("places-in-front") ? 0 : chest.length, 0, held);
    if (has("sorts-chest")) chest.sort();
    if (!has("keeps-stone")) held = "";
  } else if (at === 0 && has("drops-at-start")) held = "";
  else if (held && at > 0 && (!ground[at] || has("overwrites") || has(`overwrites-at-${at}`))) {
    if (has("no-ground-drop") || has(`no-drop-at-${at}`)) return;
    [ground[at], held] = [held, ""];
  }
}

function move(letter) {
  const step =
    { l: has("no-left") ? 0 : -1, r: has("no-right") ? 0 : 1 }[letter] * (has("mirrored") ? -1 : 1);
  if (letter === "p") pickUp();
  else if (letter === "d") drop();
  else if (Number.isNaN(step)) throw new Error("Unknown move.");
  else if (has("walks-off")) at += step;
  else if (has("wraps")) at = (at + step + 6) % 6;
  else at = Math.max(0, Math.min(5, at + step));
}

function isOver() {
  if (has("never-over")) return false;
  if (has("wrong-order-ends") && chest.length === 4) return true;
  return (isOpen() && !has("plays-on")) || (used >= allowed && !has("no-limit"));
}

if (has("questions-only")) process.exit(0);
if (!has("no-first-state")) show();
while (!isOver()) {
  const before = `${at}${held}`;
  const prompt = has("prompt-typo")
    ? "Your move (l/r/p/d): "
    : has("short-prompt")
      ? "Enter move: "
      : "Move (l/r/p/d): ";
  move(ask(has("no-prompt") ? "" : has("prompt-println") ? `${prompt}\n` : prompt));
  const isIdle = before === `${at}${held}`;
  if (!isIdle || !has("idle-is-free")) used++;
  if (has("debug-line")) say(`used ${used}\n`);
  if (has("chatty-pick") && !isIdle && held && before === `${at}`) say("Got it!\n");
  if ((isIdle && has("idle-is-silent")) || (isOpen() && has("no-last-state")) || has("one-state")) continue;
  show();
}
const isWon = isOpen() && !(has("last-move-loses") && used === allowed);
if (isWon !== has("swapped-closing"))
  say(has("win-typo") ? "You unlocked the treasure.\n" : "You unlocked the treasure!\n");
else say(has("lose-typo") ? "You Lose.\n" : "You lose.\n");
if (has("pauses")) ask("\nPress Enter to exit...");
if (has("asks-to-replay")) say("Play again? ");
if (has("hangs-at-end")) hang();
if (has("exit-code") && !isWon) process.exit(1);
