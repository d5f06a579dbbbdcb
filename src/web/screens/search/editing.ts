import { useMemo, useRef, useState } from "preact/hooks";
import { cellsWith, WALL } from "../../../core/map-rows.ts";
import { DEGHOST, FLOOR, GHOST, MAX_GHOSTS, PACMAN } from "../../../games/pacman/level.ts";
import { afterStroke, eraserOf, type Stroke, symbolAt, useStroke } from "../../board/stroke.ts";
import { contentsOf } from "../../drafts/draft.ts";
import {
  changeScene,
  isSameScene,
  type KeptScene,
  sceneAt,
  stepScene,
  withGoalCarried,
} from "../../drafts/kept-scenes.ts";
import { goalOf, type Scene } from "../../drafts/scenes.ts";
import { useStorageChanges } from "../../platform/tab-storage.ts";

/** What a press on the floor puts there. */
export type Brush = typeof WALL | typeof GHOST;

const TOOLS = contentsOf({ game: "pacman", map: [] });

/** A scene as it is stored now. Every change is kept at once, and another tab's is a step like any other. */
export function useScene(first: KeptScene) {
  const last = useRef(first);
  const [changes, setChanges] = useState(0);
  function now(): KeptScene {
    // If another tab removes the scene, it stays on this screen.
    const kept = sceneAt(first.id) ?? last.current;
    // A new object for the same scene would end the stroke, and start the playback again.
    return isSameScene(kept.scene, last.current.scene) ? { ...kept, scene: last.current.scene } : kept;
  }
  last.current = now();
  useStorageChanges();
  function act(action: (kept: KeptScene) => void) {
    action(now());
    setChanges((count) => count + 1);
  }
  return {
    kept: last.current,
    isTouched: changes > 0 || last.current.scene !== first.scene,
    change: (scene: Scene) => act((kept) => changeScene(kept, scene)),
    step: (by: -1 | 1) => act((kept) => stepScene(kept, by)),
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
