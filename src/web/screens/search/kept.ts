// The user's scenes, and their changes to the shipped ones. They are read afresh for each change, as other tabs write too.
import * as v from "valibot";
import { randomWord } from "../../drafts/my-levels.ts";
import { openStore } from "../../platform/storage.ts";
import { type Scene, SHIPPED, sceneSchema } from "./scenes.ts";

interface KeptScene {
  readonly id: string;
  readonly scene: Scene;
}

const schema = v.array(v.object({ id: v.string(), scene: sceneSchema }));
const newId = () => `my-${randomWord(6)}`;
const contentOf = ({ name, map, mode, goal, strategies }: Scene) =>
  JSON.stringify([name, map, mode, goal, strategies]);

export const isSameScene = (one: Scene, other: Scene) => contentOf(one) === contentOf(other);

export const scenesStore = openStore<readonly KeptScene[]>({
  name: "search-scenes",
  version: 1,
  read: (data) => v.parse(schema, data),
  merge(here, restored) {
    const [known, ids] = [
      new Set(here.map(({ scene }) => contentOf(scene))),
      new Set(here.map(({ id }) => id)),
    ];
    const added = restored.filter(({ scene }) => !known.has(contentOf(scene)));
    return [...here, ...added.map(({ id, scene }) => ({ id: ids.has(id) ? newId() : id, scene }))];
  },
});

const kept = () => scenesStore.load() ?? [];

export const ownScenes = () => kept().filter(({ id }) => !SHIPPED.has(id));

export function sceneAt(id: string): Scene | undefined {
  return kept().find((each) => each.id === id)?.scene ?? SHIPPED.get(id)?.scene;
}

export function isAsShipped(id: string, scene: Scene): boolean {
  const original = SHIPPED.get(id)?.scene;
  return original !== undefined && isSameScene(original, scene);
}

/** Without a scene, what was kept there is forgotten. */
export function keepScene(id: string, scene: Scene | undefined): void {
  const others = kept().filter((each) => each.id !== id);
  scenesStore.save(scene && !isAsShipped(id, scene) ? [{ id, scene }, ...others] : others);
}

/** Gives the id of a scene that was brought from outside. It never takes the place of another. */
export function bringScene(scene: Scene): string {
  const ids = [...SHIPPED.keys(), ...ownScenes().map(({ id }) => id)];
  const twin = ids.find((id) => {
    const other = sceneAt(id);
    return other && isSameScene(other, scene);
  });
  const id = twin ?? newId();
  if (!twin) keepScene(id, scene);
  return id;
}
