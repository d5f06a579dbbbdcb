// The level being edited. It outlives the screen, so that Play and back keeps even the undo history.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { formatOf } from "../platform/schema-format.ts";
import { openTabStore } from "../platform/tab-storage.ts";
import { type AnyDraft, blankDraft, isSameDraft, untitled } from "./draft.ts";
import { forgetLevel, keepLevel, type MyLevel, myLevels, randomWord } from "./my-levels.ts";

interface Edits {
  readonly past: readonly AnyDraft[];
  readonly future: readonly AnyDraft[];
}

const UNDO_STEPS = 1000;
export const LONGEST_NAME = 60;

/** By level, so that opening another level costs no history either. */
const editsByLevel = new Map<string, Edits>();

/** The levels that this tab has started. Another tab's blank level is about to be drawn on there. */
const startedHere = new Set<string>();
const openId = openTabStore(formatOf("open-level", v.string()));

export const openLevel = signal(storedLevel(openId.load()) ?? latestLevel());
openLevel.subscribe(({ id }) => openId.save(id));

function storedLevel(id: string | undefined): MyLevel | undefined {
  return myLevels().find((level) => level.id === id);
}

export function edits(): Edits {
  return editsByLevel.get(openLevel.value.id) ?? { past: [], future: [] };
}

/** Makes a change, as one step to undo. */
export function edit(draft: AnyDraft): void {
  const before = openLevel.value.draft;
  if (!isSameDraft(before, draft))
    show(draft, { past: [...edits().past, before].slice(-UNDO_STEPS), future: [] });
}

export function undo(): boolean {
  const { past, future } = edits();
  const draft = past.at(-1);
  if (draft) show(draft, { past: past.slice(0, -1), future: [openLevel.value.draft, ...future] });
  return draft !== undefined;
}

export function redo(): boolean {
  const { past, future } = edits();
  const draft = future.at(0);
  if (draft) show(draft, { past: [...past, openLevel.value.draft], future: future.slice(1) });
  return draft !== undefined;
}

export function rename(name: string): void {
  switchTo({ ...openLevel.value, name });
}

export function nameOf({ name, draft }: MyLevel): string {
  return name.trim() || untitled(draft);
}

/** Opens a level of the list as it is now, since another tab may have drawn on it. */
export function reopen(level: MyLevel): void {
  switchTo(storedLevel(level.id) ?? level);
}

function switchTo(level: MyLevel): void {
  openLevel.value = level;
  keepLevel(level);
}

/** Opens a draft as a level of its own, unless this tab has started that very level already. */
export function startLevel(draft: AnyDraft, name = untitled(draft)): void {
  const isTwin = (level: MyLevel) =>
    startedHere.has(level.id) && level.name.startsWith(name) && isSameDraft(level.draft, draft);
  switchTo(myLevels().find(isTwin) ?? newLevel(draft, name));
}

export function duplicate(level: MyLevel): void {
  switchTo(newLevel(level.draft, nameOf(level)));
}

export function discard({ id }: MyLevel): void {
  forgetLevel(id);
  editsByLevel.delete(id);
  if (id === openLevel.value.id) openLevel.value = latestLevel();
}

function show(draft: AnyDraft, next: Edits): void {
  editsByLevel.set(openLevel.value.id, next);
  switchTo({ ...openLevel.value, draft });
}

function latestLevel(): MyLevel {
  return myLevels()[0] ?? newLevel(blankDraft());
}

function newLevel(draft: AnyDraft, wanted = untitled(draft)): MyLevel {
  const taken = new Set(myLevels().map(({ name }) => name));
  const stem = wanted.slice(0, LONGEST_NAME);
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem} ${count}`;
  const id = randomWord(12);
  startedHere.add(id);
  return { id, name, draft };
}

// Takes over what another tab draws on the same level, which the next stroke here would otherwise paint over.
addEventListener("storage", () => {
  const here = openLevel.value;
  const stored = storedLevel(here.id);
  if (!stored) return;
  const isRedrawn = !isSameDraft(stored.draft, here.draft);
  if (isRedrawn) editsByLevel.set(here.id, { past: [...edits().past, here.draft], future: [] });
  if (isRedrawn || stored.name !== here.name)
    openLevel.value = isRedrawn ? stored : { ...here, name: stored.name };
});
