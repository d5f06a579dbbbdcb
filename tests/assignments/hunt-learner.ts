// A learner's robot hunt that shares no code with the engine. Each switch plants a slip, or changes its style.
import { HUNT_ASSIGNMENT } from "../../src/classroom/assignments/hunt/mark.ts";
import { markProgram } from "../../src/classroom/marking/marking.ts";
import { seededRandom } from "../../src/core/random.ts";

const NAMES = { s: "square", t: "triangle", c: "circle" };
const KINDS = Object.values(NAMES);

function learner(on, ask, say) {
  const random = seededRandom("ties");
  const inOrder = (items) =>
    on("random-ties") ? random.shuffled(items) : on("last-tie") ? items.toReversed() : items;
  const number = () => Number(ask());
  const level = number();
  const scores = Object.fromEntries(
    (on("score-order") ? KINDS.toSorted() : KINDS).map((kind) => [kind, number()]),
  );
  const field = Array.from({ length: number() }, ask);
  const cells = field.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));
  const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const isFloor = (cell) => cell && (cell.symbol !== "*" || on("through-walls"));
  const width = field[0].length;
  const around = (cell) =>
    [-width, width, -1, 1]
      .map((by) => cells[cell.y * width + cell.x + by])
      .filter((next) => isFloor(next) && apart(cell, next) === 1);
  let treasures = cells.filter(({ symbol }) => symbol in NAMES);
  for (const treasure of treasures) {
    treasure.kind = NAMES[treasure.symbol];
    treasure.far = new Map([[treasure, 0]]);
    for (const [cell, far] of treasure.far)
      for (const next of around(cell)) if (!treasure.far.has(next)) treasure.far.set(next, far + 1);
  }
  const robots = cells.filter(({ symbol }) => symbol === "R");
  const starts = [...robots];
  const refuse = (word) => say(`Refused: ${word}. Try again.`);
  if (treasures.length < (on("allows-1") ? 1 : 2) || treasures.length > (on("refuses-15") ? 14 : 15))
    if (refuse("treasures") || !on("goes-on")) return;
  if (robots.length < 1 || (robots.length > 2 && !on("allows-3"))) return refuse("robots");
  if (on("one-robot")) robots.length = 1;
  const count = (kind, some = treasures) => some.filter((one) => one.kind === kind).length;
  const wanted = Object.fromEntries(KINDS.map((kind) => [kind, level > 1 ? number() : count(kind)]));
  const sum = () => KINDS.reduce((all, kind) => all + wanted[kind], 0);
  const reachable = treasures.filter(
    ({ far }) => on("counts-shut-in") || robots.some((robot) => far.has(robot)),
  );
  const short = KINDS.find((kind) => wanted[kind] + Number(on("refuses-exact")) > count(kind, reachable));
  if (level > 1 && short && !on("checks-sum")) return refuse(on("wrong-type") ? "squares" : `${short}s`);
  if (sum() === 0 && !on("allows-no-wish")) return refuse("wishlist");
  if (on("ignores-wishlist")) for (const kind of KINDS) wanted[kind] = count(kind);
  const seconds = number() * (on("no-minutes") ? 0 : 60) + number();
  if (seconds < (on("allows-0") ? 0 : 1) || seconds > (on("refuses-hour") ? 3599 : 3600))
    return refuse("time");
  const isTimed = !on("no-timer") && !(on("no-timer-2") && level === 2);
  const limit = isTimed ? seconds * 5 + Number(on("step-more")) - Number(on("step-less")) : 999;
  const haul = [];
  let [step, stall, result] = [0, 0, "complete"];
  const measure = (robot, at, treasure) => {
    if (on("straight-line")) return Math.hypot(at.x - treasure.x, at.y - treasure.y);
    if (on("from-start")) return treasure.far.get(starts[robot]);
    if (on("reading-order")) return 0;
    return on("ignores-detours")
      ? apart(at, treasure)
      : treasure.far.get(at) + (on("first-chooses") ? robot * 99 : 0);
  };
  while (sum() > Number(on("stops-early"))) {
    const pairs = robots.flatMap((at, robot) =>
      treasures
        .filter(({ far }) => far.has(at))
        .map((treasure) => ({ robot, treasure, far: measure(robot, at, treasure) })),
    );
    const [targets, left] = [[], { ...wanted }];
    for (const { robot, treasure } of inOrder(pairs).sort((a, b) => a.far - b.far)) {
      if (targets[robot] || left[treasure.kind] <= 0 || (targets.includes(treasure) && !on("same-target")))
        continue;
      targets[robot] = treasure;
      if (!on("same-wish") && !on("same-target")) left[treasure.kind]--;
    }
    if (targets.length === 0) result = on("never-exhausted") ? "complete" : "exhausted";
    else if (step >= limit) result = "timeout";
    if (targets.length === 0 || step >= limit) break;
    step++;
    targets.forEach(({ far }, robot) => {
      if (stall-- > 0) return;
      const at = inOrder(around(robots[robot])).find((next) => far.get(next) < far.get(robots[robot]));
      robots[robot] = at;
      if (at.symbol === "x" && haul.length > 0 && !on("no-traps")) {
        wanted[haul.pop()]++;
        stall = 3;
      }
      if (!treasures.includes(at) || (wanted[at.kind] <= 0 && !on("takes-unwanted"))) return;
      treasures = treasures.filter((other) => other !== at);
      wanted[at.kind] = Math.max(0, wanted[at.kind] - 1);
      haul.push(at.kind);
    });
    const from = on("from-0") ? 0 : 1;
    const places = robots.map(({ x, y }, robot) => {
      if (on("numbered")) return `robot ${robot + 1} at ${y + 1} ${x + 1}`;
      return on("chatty") ? `(row ${y + 1}, column ${x + 1})` : `${y + from} ${x + from}`;
    });
    say(`${on("other-word") ? "Move" : "Step"} ${step}: ${places.join(" ")}`);
    if (on("chatty")) say(`${field.join("\n")}\nSteps so far: ${step}\nStep ${step}: on we go`);
  }
  if (on("late-timeout") && step === limit) result = "timeout";
  const list = (kinds) => (on("chatty") ? JSON.stringify(kinds) : kinds.join(" "));
  if (!on("no-result")) say(`Result: ${result}`);
  if (!on("no-haul")) say(`Haul: ${haul.length > 0 ? list(haul) : "nothing"}`);
  const worth = (kind) =>
    on("no-negatives") ? Math.abs(scores[kind]) : on("fixed-scores") ? 50 : scores[kind];
  say(`Total: ${haul.reduce((all, kind) => all + worth(kind), 0)}`);
  if ((haul.length === 0 && !on("sorts-nothing")) || on("no-sort")) return;
  const sign = ask() === "ascending" || on("always-up") ? 1 : -1;
  const key = (kind) => (on("sorts-text") ? String(scores[kind]) : scores[kind]);
  const by = (way) => (a, b) => way * (Number(key(a) > key(b)) - Number(key(a) < key(b)));
  const sorted = on("reverses") && sign < 0 ? haul.toSorted(by(1)).reverse() : haul.toSorted(by(sign));
  say(`Sorted: ${list(on("groups") ? sorted.sort().sort(by(sign)) : sorted)}`);
  if (on("crashes-last")) throw new Error("Oops.");
  if (on("pauses")) ask();
}

export function markHunt(switches, seed = "1", assignment = HUNT_ASSIGNMENT) {
  const on = (name) => switches.split(" ").includes(name);
  async function start({ input }) {
    const lines = [...input];
    const run = { output: "", errorOutput: "", ending: { kind: "exited", code: 0 }, readInput: true };
    const ask = () => {
      if (!on("pauses")) run.output += on("chatty") ? "Now for the haul: " : "?";
      if (lines.length === 0) throw new Error("No more input.");
      return lines.shift();
    };
    const say = (line) => {
      if (!on("silent"))
        run.output += on("chatty")
          ? `\x1b[1m  ${line.toUpperCase().replace(":", " :  ")} \r\n\n`
          : `${line}\n`;
    };
    try {
      learner(on, ask, say);
    } catch (error) {
      Object.assign(run, { errorOutput: String(error), ending: { kind: "exited", code: 1 } });
    }
    return { wait: async () => run, close: async () => run };
  }
  const program = { command: ["learner"], takesInputAtOnce: true, start };
  return markProgram({ assignment, program, seed, jobs: 1 });
}
