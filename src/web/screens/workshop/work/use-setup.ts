import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { isSource, type Language } from "../../../../classroom/languages.ts";
import type { BotTask, ConsoleTask } from "../../../../classroom/lessons/lesson.ts";
import { BUILT_IN_MAPS } from "../../../../games/pacman/built-in.ts";
import { formatOf } from "../../../platform/schema-format.ts";
import { openTabStore, useStorageChanges } from "../../../platform/tab-storage.ts";
import { readPlayable } from "../../../play/read-playable.ts";
import { choiceOf, levelChoices } from "../running/levels.ts";
import { helpersUsedBy, MARKERS, type Workspace } from "../workspaces.ts";
import { splitArguments } from "./arguments.ts";
import type { Project } from "./project.ts";

const schema = v.object({
  /** The id of a choice of levels. */
  level: v.optional(v.string()),
  marker: v.optional(v.string()),
  args: v.optional(v.string()),
  /** Files that the first release kept in the tab. They are moved into the program. */
  opened: v.optional(v.array(v.object({ path: v.string(), text: v.string() }))),
});
type Choices = v.InferOutput<typeof schema>;

const store = openTabStore(formatOf("workshop-choices", v.record(v.string(), schema)));

const USUAL_LEVEL = "rings";
const USUAL_MAP = { path: "map.txt", text: BUILT_IN_MAPS[0].text };

export type Setup = ReturnType<typeof useSetup>;

/** What a workspace's program is run on and checked by. The user's choices last as long as the tab. */
export function useSetup(workspace: Workspace, language: Language, { entry, files }: Project) {
  const [choices, setChoices] = useState<Choices>(
    () => store.load()?.[workspace.id] ?? workspace.settings ?? {},
  );
  const { args = "" } = choices;
  const source = files.flatMap(({ path, text }) => (isSource(path) ? text : [])).join("\n");
  const data = files.filter(({ path }) => !isSource(path));
  const isBot = workspace.kind === "bot";

  function choose(change: Choices) {
    const next = { ...choices, ...change };
    store.save({ ...store.load(), [workspace.id]: next });
    setChoices(next);
  }

  const levels = useMemo(() => {
    if (!isBot) return [];
    const name = workspace.lesson ? "The lesson’s level" : "The shared level";
    const own = workspace.level ? [choiceOf("own", "Here", { name, saved: workspace.level() })] : [];
    const opened = data.flatMap(({ path, text }) => {
      const saved = readPlayable(text);
      return saved.ok ? [choiceOf(`file ${path}`, "Here", { name: path, saved: saved.value })] : [];
    });
    return [...own, ...opened, ...levelChoices()];
  }, [isBot && JSON.stringify(data), useStorageChanges()]);
  const level = [choices.level, "own", USUAL_LEVEL]
    .map((id) => levels.find((one) => one.id === id))
    .find(Boolean);

  const marker =
    isBot || workspace.task || workspace.Sheet
      ? undefined
      : (MARKERS.find(({ name }) => name === choices.marker) ?? MARKERS[0]);
  const task: BotTask | ConsoleTask | undefined = marker
    ? { kind: "console", assignment: marker.load }
    : workspace.task;
  const { supplied = [], exampleFiles = [] } = workspace;
  const own = files.filter(({ path }) => !supplied.some((file) => file.path === path));
  const beside = [
    ...(marker && (marker.name === "pacman" || source.includes(USUAL_MAP.path)) ? [USUAL_MAP] : []),
    ...helpersUsedBy(source, language),
    ...(workspace.given?.(language) ?? []),
    ...supplied,
  ];
  const withoutOwn = (all: typeof beside) =>
    [...new Map(all.map((file) => [file.path, file])).values()].filter(
      ({ path }) => !own.some((file) => file.path === path),
    );

  return {
    levels,
    level,
    marker,
    task,
    args,
    argumentList: splitArguments(args),
    /** What a Check gets. */
    program: { language, entry, files: own, given: withoutOwn(beside) },
    /** For a Run, and never for a Check. */
    givenWithExamples: withoutOwn([...exampleFiles, ...beside]),
    leftInTab: choices.opened,
    choose,
  };
}
