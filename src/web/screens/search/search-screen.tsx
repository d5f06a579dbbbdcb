import { useEffect, useMemo, useState } from "preact/hooks";
import { WALL } from "../../../core/map-rows.ts";
import { type Problem, unwrap } from "../../../core/problem.ts";
import { shortened } from "../../../core/text.ts";
import { isGame } from "../../../games/catalogue.ts";
import { GHOST, parsePacmanLevel } from "../../../games/pacman/level.ts";
import { drawMap } from "../../../games/pacman/text.ts";
import {
  bringBack,
  bringScene,
  isAsShipped,
  type KeptScene,
  ownScenes,
  removeScene,
  sceneAt,
} from "../../drafts/kept-scenes.ts";
import { FIRST_SCENE, goalOf, SHIPPED, sceneOf } from "../../drafts/scenes.ts";
import { navigate, type ScreenProps } from "../../platform/router.ts";
import { addStyles } from "../../platform/styles.ts";
import { useStorageChanges } from "../../platform/tab-storage.ts";
import { readPlayable } from "../../play/read-playable.ts";
import { UndoButtons } from "../../play/undo-buttons.tsx";
import { IconButton, LinkButton } from "../../ui/button.tsx";
import { Choice } from "../../ui/field.tsx";
import { notify } from "../../ui/notices.tsx";
import { type OpenedText, useFileHandler } from "../../ui/open-file.ts";
import { DeadEnd, Page } from "../../ui/page.tsx";
import { Warnings } from "../../ui/warnings.tsx";
import { AllGhosts } from "./all-ghosts.tsx";
import chartStyles from "./chart.css?inline";
import { type Brush, useDragging, useScene } from "./editing.ts";
import { HELP } from "./help.tsx";
import layoutStyles from "./layout.css?inline";
import { OneGhost } from "./one-ghost.tsx";
import styles from "./search.css?inline";
import { Select } from "./select.tsx";
import { SharedScene, ShareScene } from "./sharing.tsx";
import thinkingStyles from "./thinking.css?inline";
import { useWayBack } from "./way-back.ts";

addStyles(styles, thinkingStyles, chartStyles, layoutStyles);

const MODES = [
  { value: "one", label: "One ghost" },
  { value: "all", label: "All ghosts" },
] as const;
const BRUSHES = [
  { value: WALL, label: "Wall" },
  { value: GHOST, label: "Ghost" },
] as const;
const HOW_TO_DRAW = "Press the floor to draw, or a wall to erase it. The result changes at once.";
const COUNTING = "Cells count from 1 here, and from 0 in your code.";

/** What was odd about the file that was opened last, for the scene that it became. */
let opened: { readonly id: string; readonly warnings: readonly Problem[] } | undefined;

export function SearchScreen({ params: [packed, id = FIRST_SCENE] }: ScreenProps) {
  const [first] = useState(() => sceneAt(id));
  if (packed !== undefined) return <SharedScene packed={packed} />;
  if (first) return <SceneScreen first={first} />;
  return (
    <DeadEnd
      title="No such scene"
      wayOn={
        <LinkButton kind="primary" to="/search">
          See the scenes
        </LinkButton>
      }
    >
      <p>
        This browser has no scene at this address. One that you removed is in Recent games. To send a scene to
        someone, use the link from its Share button.
      </p>
    </DeadEnd>
  );
}

function SceneScreen({ first }: { first: KeptScene }) {
  const { kept, isTouched, change, step } = useScene(first);
  const { id, scene } = kept;
  const [brush, setBrush] = useState<Brush>(WALL);
  const [zoomed, setZoomed] = useState(false);
  const [speed, onSpeed] = useState(1);
  const [isSharing, setSharing] = useState(false);
  const { shown, picking } = useDragging(scene, brush, change);
  const level = useMemo(() => unwrap(parsePacmanLevel(shown.map)), [shown.map]);
  useFileHandler(openMap);
  const back = useWayBack();

  const original = SHIPPED.get(id);
  const isOriginal = isAsShipped(kept);
  const goal = goalOf(shown);
  const stage = {
    scene: shown,
    level,
    picking,
    zoomed,
    speed,
    onSpeed,
    showsResult: isTouched || shown !== scene,
  };
  const tools = <IconButton icon="share" label="Share" onClick={() => setSharing(true)} />;
  return (
    <Page title="Search" back={back} class="search" tools={tools} help={HELP} helpTitle="How searches work">
      <div class="search-bar bar">
        <ScenePicker id={id} />
        <Choice
          label="Search for"
          hideLabel
          options={MODES}
          value={scene.mode}
          onChange={(mode) => change({ ...scene, mode })}
        />
      </div>
      <div class="search-tools bar">
        <p class="muted">Drag Pacman or a ghost.</p>
        <Choice<Brush> label="Draw" options={BRUSHES} value={brush} onChange={setBrush} />
        <UndoButtons edits={kept.edits} onStep={step} />
        <IconButton icon="zoom" label="Zoom in" pressed={zoomed} onClick={() => setZoomed(!zoomed)} />
        {original ? (
          <IconButton
            icon="restart"
            label="Reset the scene"
            disabled={isOriginal}
            onClick={() => change(original.scene)}
          />
        ) : (
          <IconButton icon="trash" label="Remove the scene" onClick={() => remove(kept)} />
        )}
      </div>
      <p class="search-point">
        {isOriginal || !original
          ? (original?.point ?? HOW_TO_DRAW)
          : "You have changed this scene. Reset brings back the original."}
        {back && scene.mode === "one" && ` ${COUNTING}`}
      </p>
      {opened?.id === id && opened.warnings.length > 0 && <Warnings warnings={opened.warnings} />}
      {shown.mode === "one" && goal !== undefined ? (
        <OneGhost {...stage} goal={goal} onChange={change} />
      ) : (
        <AllGhosts {...stage} />
      )}
      {isSharing && <ShareScene scene={scene} onClose={() => setSharing(false)} />}
    </Page>
  );
}

/** An arrow key in the list opens the next scene as a new screen, and the focus must stay in the list. */
let wasPicked = false;

function ScenePicker({ id }: { id: string }) {
  useStorageChanges();
  useEffect(() => {
    if (wasPicked) document.querySelector<HTMLElement>(".search-bar select")?.focus();
    wasPicked = false;
  }, []);
  function pick(to: string) {
    wasPicked = true;
    navigate(`/search/${to}`);
  }
  const names = Object.fromEntries([
    ...[...SHIPPED].map(([each, { scene }]) => [each, scene.name]),
    ...ownScenes().map((own) => [own.id, `Yours: ${own.scene.name}`]),
  ]);
  return <Select label="Scene" values={Object.keys(names)} names={names} value={id} onChange={pick} />;
}

/** Any other file goes where it would from another screen. */
function openMap({ name, text }: OpenedText): boolean {
  const read = readPlayable(text);
  if (!read.ok || !isGame(read.value, "pacman")) return false;
  const id = bringScene(sceneOf(shortened(name), drawMap(read.value.level)));
  opened = { id, warnings: read.value.warnings.filter(({ code }) => code !== "not-regulation") };
  navigate(`/search/${id}`);
  return true;
}

function remove(kept: KeptScene): void {
  removeScene(kept);
  navigate("/search", { replace: true });
  const run = () => navigate(`/search/${bringBack(kept)}`);
  notify(`Moved ${kept.scene.name} to Recent games.`, { lasting: true, action: { label: "Undo", run } });
}
