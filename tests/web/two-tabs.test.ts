// Random actions in two tabs that share one storage, below the browser. The test keeps its own record of the work.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { unwrap } from "../../src/core/problem.ts";
import { seededRandom } from "../../src/core/random.ts";
import { readGame } from "../../src/games/catalogue.ts";
import { drawField, parseField } from "../../src/games/hunt/field.ts";
import { storageOf, stubPage } from "./no-browser.ts";

const SEED = process.env.TEST_SEED ?? "1";

beforeEach(() => {
  vi.stubGlobal("localStorage", storageOf());
  vi.stubGlobal("navigator", {});
  stubPage();
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** Loads the app: in a new tab, or again in the tab that has this `session`. */
async function load(session = storageOf(), type = "navigate") {
  vi.resetModules();
  vi.stubGlobal("sessionStorage", session);
  vi.spyOn(performance, "getEntriesByType").mockReturnValue([{ type }]);
  return {
    session,
    ...(await import("../../src/web/drafts/kept-scenes.ts")),
    ...(await import("../../src/web/games/hunt/run.ts")),
    ...(await import("../../src/web/games/hunt/session.ts")),
    ...(await import("../../src/web/games/hunt/session-store.ts")),
    ...(await import("../../src/web/games/hunt/set-up/draft.ts")),
    ...(await import("../../src/web/games/hunt/steer/steered.ts")),
    ...(await import("../../src/web/play/edits.ts")),
    ...(await import("../../src/web/play/recent.ts")),
    ...(await import("../../src/web/play/stored-game.ts")),
    ...(await import("../../src/web/screens/recent/cards.tsx")),
  };
}

/** Takes random actions, among reloads and closed tabs, and calls `check` after each. `tab.user` outlasts a reload. */
async function walk(steps, actionsOf, check) {
  const random = seededRandom(SEED);
  let users = 0;
  const opened = async (session) => ({ ...(await load(session)), user: ++users });
  const tabs = [await opened(), await opened()];
  const changes = [
    async (tab) => ({ ...(await load(tab.session, "reload")), user: tab.user }),
    () => opened(),
    // The browser's "Duplicate tab", on the other one.
    (tab) => opened(Object.assign(storageOf(), tabs.find((other) => other !== tab).session)),
  ];
  const actions = Object.entries(actionsOf(random));
  const done = [];
  for (let step = 1; step <= steps; step++) {
    const index = random.pick([0, 1]);
    if (step % (steps / 6) === 0) tabs[index] = await changes[(step / (steps / 6)) % 3](tabs[index]);
    vi.stubGlobal("sessionStorage", tabs[index].session);
    const [name, action] = random.pick(actions);
    done.push(`${index}: ${name}`);
    action(tabs[index]);
    check(tabs[index], `seed ${SEED}, after ${done.slice(-8).join(", ")}`);
  }
}

/** The map with a wall drawn on, or rubbed out of, one cell of its second row. */
function withStroke(map, random, floor) {
  const columns = [...map[1]].flatMap((symbol, column) =>
    symbol === floor || symbol === "*" ? [column] : [],
  );
  const column = random.pick(columns);
  return map.with(1, [...map[1]].with(column, map[1][column] === floor ? "*" : floor).join(""));
}

const HUNTS = ["R.s..c", "R..c.s"].map((row) =>
  unwrap(readGame(JSON.stringify({ game: "hunt", version: 1, level: 1, seconds: 60, map: [row, "......"] }))),
);
const sessionOf = (tab) => tab.HUNT_PLACES[1].load() ?? tab.freshSession(1);
const go = (tab, phase) => tab.HUNT_PLACES[1].save({ strategy: "nearest", phase });
const listedHunts = (tab) =>
  tab
    .recentGames()
    .filter(({ place }) => place === "hunt-1")
    .map(({ data }) => tab.readKeptHunt(data));

test("every set-up stays in Recent until its own tab changes it, and each stroke can be undone", async () => {
  const textOf = ({ field, answers }) => JSON.stringify([drawField(field), answers]);
  /** The set-ups that must be listed, each with the user who made it. */
  const work = new Map();
  let [typed, most] = [0, 0];
  function change(tab, changed) {
    const { phase } = sessionOf(tab);
    if (phase.name !== "set-up") return tab.HUNT_PLACES[1].replace(tab.freshSession(1));
    if (work.get(textOf(phase.draft)) === tab.user) work.delete(textOf(phase.draft));
    // A new score each time, so that no two set-ups are alike.
    const next = changed(phase.draft);
    const draft = { ...next, answers: { ...next.answers, "scores.circle": `-${++typed}` } };
    go(tab, tab.settingUp(draft, "welcome"));
    work.set(textOf(draft), tab.user);
  }
  const actionsOf = (random) => {
    const stroke = (tab) =>
      change(tab, (draft) => {
        const before = drawField(draft.field);
        const next = tab.withField(draft, unwrap(parseField(withStroke(before, random, "."))));
        expect(drawField(tab.stepped(next, -1).field)).toEqual(before);
        return next;
      });
    return {
      stroke,
      "another stroke": stroke,
      type: (tab) => change(tab, (draft) => draft),
      undo: (tab) => change(tab, (draft) => tab.stepped(draft, -1)),
      redo: (tab) => change(tab, (draft) => tab.stepped(draft, 1)),
      leave: (tab) =>
        random.pick([
          () => go(tab, tab.setOff(tab.readyMadeLevel(1), "nearest")),
          () => tab.openHunt({ saved: HUNTS[0] }),
          () => tab.HUNT_PLACES[1].replace(tab.freshSession(1)),
          () => tab.openSession(random.pick([...listedHunts(tab), sessionOf(tab)])),
        ])(),
    };
  };
  await walk(90, actionsOf, (tab, trail) => {
    const drafts = listedHunts(tab).flatMap(({ phase }) => phase.draft ?? []);
    expect(drafts.map(textOf), trail).toEqual(expect.arrayContaining([...work.keys()]));
    const shown = sessionOf(tab).phase.draft;
    const listed = shown && drafts.find((draft) => textOf(draft) === textOf(shown));
    if (listed) expect(tab.writeEdits(listed.edits), trail).toEqual(tab.writeEdits(shown.edits));
    most = Math.max(most, work.size);
  });
  expect(most).toBeGreaterThan(4);
});

test("steered moves come back with their hunt, which has no card without them", async () => {
  /** By hunt, the routes that were steered. */
  const routes = HUNTS.map(() => []);
  const which = (level) =>
    HUNTS.findIndex((hunt) => String(drawField(hunt.level)) === String(drawField(level)));
  function withHunt(action) {
    return (tab) => {
      const { phase } = sessionOf(tab);
      if (phase.name === "set-up") tab.openHunt({ saved: HUNTS[0] });
      else action(tab, tab.huntOf(phase).level);
    };
  }
  const actionsOf = (random) => ({
    steer: withHunt((tab, level) => {
      const hunt = { number: 1, go: (phase) => go(tab, phase) };
      tab.steer(hunt, tab.runNearest(level));
      const saved = tab.resumeSteering(hunt, sessionOf(tab).phase.saved);
      const stored = tab.gamePlace("hunt-1").load();
      const moves = stored && tab.isSameLevel(stored.saved, saved) ? stored.saved.moves : [];
      const known = routes[which(level)];
      if (known.length > 0) expect(known).toContain(moves.join(""));
      const further = [...moves, ...random.pick(["DU", "RL", "."])];
      tab.gamePlace("hunt-1").save({ saved: { ...saved, moves: further }, name: "Steered" });
      known.push(further.join(""));
    }),
    "hand back and sort": withHunt((tab, level) => {
      const sort = random.pick(["ascending", "descending"]);
      go(tab, { name: "ready", saved: { game: "hunt", level, moves: [] } });
      go(tab, { name: "over", tab: "sort", run: tab.runNearest({ ...level, sort }) });
    }),
    "open a file": (tab) => tab.openHunt({ saved: random.pick(HUNTS) }),
    "open a card": (tab) => random.pick([...tab.cardsOf(tab.recentGames()), undefined])?.open(),
  });
  await walk(60, actionsOf, (tab, trail) => {
    const cards = tab.cardsOf(tab.recentGames());
    for (const [index, steered] of routes.entries()) {
      const own = cards.filter(({ hunt }) => hunt.key === tab.huntKey(HUNTS[index].level));
      const listed = own.map(({ hunt }) => hunt.moves.join(""));
      if (steered.length === 0) expect(listed.length, trail).toBeLessThan(2);
      else expect(listed, trail).not.toContain("");
      expect(
        steered.filter((route) => !listed.some((moves) => moves.startsWith(route))),
        trail,
      ).toEqual([]);
    }
  });
  expect(routes.flat().length).toBeGreaterThan(5);
});

test("a scene keeps its undo and redo through other searches, a reset and its removal", async () => {
  /** By address: each map that Undo and Redo lead to, and the one on show. */
  const scenes = new Map();
  const removed = new Map();
  function draw(tab, id, scene) {
    const { maps, at } = scenes.get(id);
    tab.changeScene(tab.sceneAt(id), scene);
    if (String(scene.map) !== String(maps[at]))
      scenes.set(id, { maps: [...maps.slice(0, at + 1), scene.map], at: at + 1 });
  }
  const actionsOf = (random) => {
    const onScene = (action) => (tab) => {
      if (scenes.size === 0) scenes.set("ripples", { maps: [tab.sceneAt("ripples").scene.map], at: 0 });
      const id = random.pick([...scenes.keys()].filter((each) => !removed.has(each)));
      action(tab, id, tab.sceneAt(id).scene);
    };
    const step = (by) =>
      onScene((tab, id) => {
        const record = scenes.get(id);
        tab.stepScene(tab.sceneAt(id), by);
        if (record.maps[record.at + by]) record.at += by;
      });
    const stroke = onScene((tab, id, scene) =>
      draw(tab, id, { ...scene, map: withStroke(scene.map, random, " ") }),
    );
    return {
      stroke,
      "another stroke": stroke,
      undo: step(-1),
      redo: step(1),
      search: onScene((tab, id, scene) => draw(tab, id, { ...scene, mode: random.pick(["one", "all"]) })),
      "reset or remove": onScene((tab, id, scene) => {
        if (id === "ripples") return draw(tab, id, { ...scene, map: scenes.get(id).maps[0] });
        tab.removeScene(tab.sceneAt(id));
        removed.set(id, true);
      }),
      "open a file": onScene((tab, _, scene) => {
        const map = [`@${" ".repeat(scenes.size)}$`, " ".repeat(scenes.size + 2)];
        scenes.set(tab.bringScene({ ...scene, name: "same.txt", map }), { maps: [map], at: 0 });
      }),
      "open a card"(tab) {
        const games = tab.recentGames().filter(({ isEarlierRoute }) => !isEarlierRoute);
        if (games.length === 0) return;
        const game = random.pick(games);
        tab.cardsOf([game])[0].open();
        expect(location.hash).toBe(`/search/${game.data.id}`);
        removed.delete(game.data.id);
      },
    };
  };
  await walk(120, actionsOf, (tab, trail) => {
    const cards = tab.recentGames().filter(({ isEarlierRoute }) => !isEarlierRoute);
    expect(cards.map(({ data }) => data.id).sort(), trail).toEqual([...removed.keys()].sort());
    for (const [id, { maps, at }] of scenes) {
      const { scene, edits } =
        tab.sceneAt(id) ?? tab.readKeptScene(cards.find(({ data }) => data.id === id).data);
      expect([scene.map, maps.map((_, step) => edits.seek(step).state)], trail).toEqual([maps[at], maps]);
    }
  });
  expect(scenes.size).toBeGreaterThan(3);
});

test("drawing over more than three undone steps keeps them in Recent, and a backup holds every step", async () => {
  const tab = await load();
  const wall = (map, column) => map.with(1, [...map[1]].with(column, "*").join(""));
  const drawBoth = (column) => {
    const { draft } = sessionOf(tab).phase;
    go(
      tab,
      tab.settingUp(tab.withField(draft, unwrap(parseField(wall(draft.edits.state, column)))), "welcome"),
    );
    const kept = tab.sceneAt("ties");
    tab.changeScene(kept, { ...kept.scene, map: wall(kept.scene.map, column) });
  };
  for (const column of [4, 5, 6, 7]) drawBoth(column);
  for (let step = 0; step < 4; step++) {
    go(tab, tab.settingUp(tab.stepped(sessionOf(tab).phase.draft, -1), "welcome"));
    tab.stepScene(tab.sceneAt("ties"), -1);
  }
  drawBoth(8);
  const backup = (await import("../../src/web/play/backup.tsx")).allEntries();

  vi.stubGlobal("localStorage", storageOf());
  const other = await load();
  expect((await import("../../src/web/app/restore.ts")).restoreEntries(backup)).toEqual([]);
  expect(
    other
      .cardsOf(other.recentGames())
      .map(({ state }) => state)
      .sort(),
  ).toEqual(["Earlier drawing, 4 to redo", "Set-up, 0 treasures", "Set-up, 0 treasures, 4 to redo"]);
  expect([other.sceneAt("ties").edits.length, sessionOf(other).phase.draft.edits.length]).toEqual([1, 1]);
});

test("a history keeps its last 200 steps, fewer on a large map, and refuses steps that are damaged", async () => {
  const { startEdits, withEdit, readEdits, writeEdits } = await load();
  const after = (steps, width) => {
    let edits = startEdits(["0"]);
    for (let step = 1; step <= steps; step++) edits = withEdit(edits, [String(step).padEnd(width)]);
    return [edits.length, Number(edits.restart().state[0])];
  };
  expect([after(205, 1), after(9, 20_000), after(3, 60_000)]).toEqual([
    [200, 5],
    [2, 7],
    [1, 2],
  ]);
  const stored = writeEdits(withEdit(startEdits(["R.", ".."]), ["Rs", ".."]));
  expect(readEdits(stored, ["Rs", ".."], parseField).undo().state).toEqual(["R.", ".."]);
  expect(() => readEdits(stored, ["Rc", ".."], parseField)).toThrow("do not lead to the map");
  expect(() => readEdits({ ...stored, first: ["R?", ".."] }, ["Rs", ".."], parseField)).toThrow();
});
