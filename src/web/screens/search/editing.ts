import { useEffect, useMemo, useState } from "preact/hooks";
import { cellsWith, WALL } from "../../../core/map-rows.ts";
import { DEGHOST, FLOOR, GHOST, MAX_GHOSTS, PACMAN } from "../../../games/pacman/level.ts";
import { afterStroke, eraserOf, type Stroke, symbolAt, useStroke } from "../../board/stroke.ts";
import { contentsOf } from "../../drafts/draft.ts";
import { useStorageChanges } from "../../platform/tab-storage.ts";
import { isSameScene, keepScene, sceneAt } from "./kept.ts";
import { goalOf, type Scene } from "./scenes.ts";

/** What a press on the floor puts there. */
export type Brush = typeof WALL | typeof GHOST;

const UNDO_STEPS = 200;
const TOOLS = contentsOf({ game: "pacman", map: [] });

/** A scene with its undo history. Every change is kept at once, and another tab's is a step like any other. */
export function useScene(id: string, first: Scene) {
  const [{ scenes, at }, setHistory] = useState({ scenes: [first], at: 0 });
  function show(next: Scene[], index: number) {
    keepScene(id, next[index]);
    setHistory({ scenes: next, at: index });
  }
  const after = (scene: Scene) => [...scenes.slice(0, at + 1), scene].slice(-UNDO_STEPS);
  useEffect(() => {
    const kept = sceneAt(id);
    if (!kept || isSameScene(kept, scenes[at])) return;
    const next = after(kept);
    setHistory({ scenes: next, at: next.length - 1 });
  }, [useStorageChanges()]);
  return {
    scene: scenes[at],
    isTouched: scenes.length > 1,
    change(scene: Scene) {
      const next = after(scene);
      show(next, next.length - 1);
    },
    undo: at > 0 ? () => show(scenes, at - 1) : undefined,
    redo: at < scenes.length - 1 ? () => show(scenes, at + 1) : undefined,
  };
}

/** What is pressed decides what a drag does: it carries a piece, rubs out walls, or draws on the floor. */
export function useDragging(scene: Scene, brush: Brush, change: (scene: Scene) => void) {
  const { shown, picking } = useStroke(scene, {
    tools: TOOLS,
    toolAt(cell) {
      const pressed = symbolAt(scene, cell);
      if (pressed === WALL || pressed === DEGHOST) return { ...eraserOf(FLOOR), erasesOnly: pressed };
      return TOOLS.find(({ symbol }) => symbol === (pressed === FLOOR ? brush : pressed));
    },
    onEnd(stroke) {
      const next = sceneAfter(scene, stroke, brush);
      if (next.map.join() !== scene.map.join() || goalOf(next) !== goalOf(scene)) change(next);
    },
  });
  const followed = useMemo(() => (shown === scene ? scene : withGoalCarried(scene, shown)), [scene, shown]);
  return { shown: followed, picking };
}

export function sceneAfter(scene: Scene, stroke: Stroke, brush: Brush): Scene {
  const { tool, cells } = stroke;
  const isPressOnGhost = cells.length === 1 && tool.symbol === GHOST && symbolAt(scene, cells[0]) === GHOST;
  if (isPressOnGhost && brush !== GHOST) return { ...scene, goal: cells[0] };
  const next = afterStroke(scene, stroke);
  const isPlayable =
    cellsWith(next.map, PACMAN).length === 1 && cellsWith(next.map, GHOST).length <= MAX_GHOSTS;
  return isPlayable ? withGoalCarried(scene, next) : scene;
}

/** The ghost that was carried or drawn last is the one to search for. */
function withGoalCarried(before: Scene, after: Scene): Scene {
  const arrived = cellsWith(after.map, GHOST).findLast((cell) => symbolAt(before, cell) !== GHOST);
  return arrived === undefined ? after : { ...after, goal: arrived };
}
