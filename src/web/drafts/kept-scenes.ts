// The user's scenes and their changes to the shipped ones, each with its undo history. They are read afresh for each
// change, so all tabs share one history. Whatever leaves this store goes to the recent games.
import * as v from "valibot";
import { cellsWith } from "../../core/map-rows.ts";
import { GHOST, parsePacmanLevel } from "../../games/pacman/level.ts";
import { symbolAt } from "../board/stroke.ts";
import { openStore } from "../platform/storage.ts";
import {
  dropsSteps,
  type Edits,
  hasSteps,
  readEdits,
  startEdits,
  withEdit,
  writeEdits,
} from "../play/edits.ts";
import { remember } from "../play/recent.ts";
import { randomWord } from "./my-levels.ts";
import { type Scene, SHIPPED, sceneSchema } from "./scenes.ts";

export interface KeptScene {
  readonly id: string;
  readonly scene: Scene;
  /** Of the map alone, so that choosing another search costs no step. */
  readonly edits: Edits;
}

export const SCENE_PLACE = "search-scenes";

const schema = v.object({ id: v.string(), scene: sceneSchema, edits: v.optional(v.unknown()) });
const newId = () => `my-${randomWord(6)}`;
const contentOf = ({ name, map, mode, goal, strategies }: Scene) =>
  JSON.stringify([name, map, mode, goal, strategies]);

export const isSameScene = (one: Scene, other: Scene) => contentOf(one) === contentOf(other);

export function readKeptScene(data: unknown): KeptScene {
  const { id, scene, edits } = v.parse(schema, data);
  return { id, scene, edits: readEdits(edits, scene.map, parsePacmanLevel) };
}

/** Recent games are compared by their text, so the fields always come in one order. */
function write({ id, scene: { name, map, mode, goal, strategies }, edits }: KeptScene) {
  return { id, scene: { name, map, mode, goal, strategies }, edits: writeEdits(edits) };
}

/** Whether all of `other` is in `kept`, at whatever address. */
function holds(kept: KeptScene, other: KeptScene): boolean {
  const stepsOf = ({ edits }: KeptScene) => JSON.stringify(writeEdits(edits));
  if (!isSameScene(kept.scene, other.scene)) return false;
  return !hasSteps(other.edits) || stepsOf(kept) === stepsOf(other);
}

export const scenesStore = openStore<readonly KeptScene[]>({
  name: SCENE_PLACE,
  version: 1,
  read: (data) => v.parse(v.array(v.unknown()), data).map(readKeptScene),
  write: (scenes) => scenes.map(write),
  merge(here, restored) {
    const ids = new Set(here.map(({ id }) => id));
    const added = restored.filter((other) => !here.some((kept) => holds(kept, other)));
    return [...here, ...added.map((kept) => (ids.has(kept.id) ? { ...kept, id: newId() } : kept))];
  },
});

const allKept = () => scenesStore.load() ?? [];
const allBut = (id: string) => allKept().filter((kept) => kept.id !== id);
const undrawn = (id: string, scene: Scene): KeptScene => ({ id, scene, edits: startEdits(scene.map) });

export const ownScenes = () => allKept().filter(({ id }) => !SHIPPED.has(id));

export function sceneAt(id: string): KeptScene | undefined {
  const shipped = SHIPPED.get(id);
  return allKept().find((kept) => kept.id === id) ?? (shipped && undrawn(id, shipped.scene));
}

export function isAsShipped({ id, scene }: KeptScene): boolean {
  const original = SHIPPED.get(id)?.scene;
  return original !== undefined && isSameScene(original, scene);
}

function keep(kept: KeptScene): void {
  const others = allBut(kept.id);
  scenesStore.save(isAsShipped(kept) && !hasSteps(kept.edits) ? others : [kept, ...others]);
}

function listInRecent(kept: KeptScene, isEarlierRoute?: boolean): void {
  remember([{ place: SCENE_PLACE, time: Date.now(), data: write(kept), isEarlierRoute }]);
}

/** A change to the map is one step to undo. */
export function changeScene(kept: KeptScene, scene: Scene): void {
  const edits = withEdit(kept.edits, scene.map);
  if (dropsSteps(kept.edits, edits)) listInRecent(kept, true);
  keep({ ...kept, scene, edits });
}

export function stepScene(kept: KeptScene, by: -1 | 1): void {
  const edits = kept.edits.seek(kept.edits.length + by);
  const scene = withGoalCarried(kept.scene, { ...kept.scene, map: edits.state });
  // Back at a shipped scene's own map, the search is for its own ghost again.
  const shipped = SHIPPED.get(kept.id)?.scene;
  const isOriginal = shipped && String(shipped.map) === String(scene.map);
  keep({ ...kept, scene: isOriginal ? { ...scene, goal: shipped.goal } : scene, edits });
}

/** The ghost that was carried or drawn last is the one to search for. */
export function withGoalCarried(before: Scene, after: Scene): Scene {
  const arrived = cellsWith(after.map, GHOST).findLast((cell) => symbolAt(before, cell) !== GHOST);
  return arrived === undefined ? after : { ...after, goal: arrived };
}

export function removeScene(kept: KeptScene): void {
  // In this order, the list of recent games can use the room that the scene had.
  scenesStore.save(allBut(kept.id));
  listInRecent(kept);
}

/** Gives the address at which a scene now is: its old one, if that is free. It never takes the place of another. */
export function bringBack(kept: KeptScene): string {
  if (sceneAt(kept.id)) return addScene(kept);
  keep(kept);
  remember([], write(kept));
  return kept.id;
}

/** The same for a scene from a file or a link. */
export const bringScene = (scene: Scene) => addScene(undrawn("", scene));

function addScene(added: KeptScene): string {
  const shipped = [...SHIPPED.keys()].flatMap((id) => sceneAt(id) ?? []);
  const twin = [...shipped, ...ownScenes()].find((kept) => holds(kept, added));
  const id = twin?.id ?? newId();
  if (!twin) keep({ ...added, id });
  return id;
}
