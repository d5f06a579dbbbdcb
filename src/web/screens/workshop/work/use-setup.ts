import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import type { BotTask, ConsoleTask, LessonLanguage } from "../../../../classroom/lessons/lesson.ts";
import type { SourceFile } from "../../../../classroom/program.ts";
import { BUILT_IN_MAPS } from "../../../../games/pacman/built-in.ts";
import { openTabStore, useStorageChanges } from "../../../platform/tab-storage.ts";
import { readPlayable } from "../../../play/read-playable.ts";
import { type Desk, helpersUsedBy, MARKERS } from "../desks.ts";
import { choiceOf, levelChoices } from "../running/levels.ts";

const schema = v.object({
  /** The id of a choice of levels. */
  level: v.optional(v.string()),
  marker: v.optional(v.string()),
  args: v.optional(v.string()),
  /** Opened by the user: a bot's levels, or what lies beside a console program. */
  opened: v.optional(v.array(v.object({ path: v.string(), text: v.string() }))),
});
type Choices = v.InferOutput<typeof schema>;

const store = openTabStore({
  name: "workshop-choices",
  version: 1,
  read: (data) => v.parse(v.record(v.string(), schema), data),
});

const USUAL_LEVEL = "rings";
const USUAL_MAP = { path: "map.txt", text: BUILT_IN_MAPS[0].text };

export type Setup = ReturnType<typeof useSetup>;

/** What a desk's program is run on and checked by. The user's choices last as long as the tab. */
export function useSetup(desk: Desk, language: LessonLanguage, source: string) {
  const [choices, setChoices] = useState<Choices>(() => store.load()?.[desk.id] ?? desk.settings ?? {});
  const { opened = [], args = "" } = choices;
  const isBot = desk.kind === "bot";

  function choose(change: Choices) {
    const next = { ...choices, ...change };
    store.save({ ...store.load(), [desk.id]: next });
    setChoices(next);
  }

  const levels = useMemo(() => {
    if (!isBot) return [];
    const name = desk.lesson ? "The lesson’s level" : "The shared level";
    const own = desk.level ? [choiceOf("own", "Here", { name, saved: desk.level() })] : [];
    const files = opened.flatMap(({ path, text }) => {
      const saved = readPlayable(text);
      return saved.ok ? [choiceOf(`file ${path}`, "Here", { name: path, saved: saved.value })] : [];
    });
    return [...own, ...files, ...levelChoices()];
  }, [choices.opened, useStorageChanges()]);
  const level = [choices.level, "own", USUAL_LEVEL]
    .map((id) => levels.find((one) => one.id === id))
    .find(Boolean);

  const marker =
    isBot || desk.task ? undefined : (MARKERS.find(({ name }) => name === choices.marker) ?? MARKERS[0]);
  const task: BotTask | ConsoleTask | undefined = marker
    ? { kind: "console", assignment: marker.load }
    : desk.task;
  const beside = [
    ...(marker && (marker.needsMap || source.includes(USUAL_MAP.path)) ? [USUAL_MAP] : []),
    ...helpersUsedBy(source, language),
    ...desk.files(language),
    ...(isBot ? [] : opened),
  ];
  const files = [...new Map(beside.map((file) => [file.path, file])).values()];
  const examples = (desk.exampleFiles ?? []).filter(({ path }) => !files.some((file) => file.path === path));

  return {
    levels,
    level,
    marker,
    task,
    args,
    argumentList: args.split(/\s+/).filter(Boolean),
    files,
    /** For a Run, and never for a Check. */
    filesWithExamples: [...examples, ...files],
    opened,
    choose,
    add: (file: SourceFile) =>
      choose({
        opened: [...opened.filter(({ path }) => path !== file.path), file],
        level: `file ${file.path}`,
      }),
  };
}
