// The level being edited. It outlives the screen, so that Play and back keeps even the undo history.
import { signal } from "@preact/signals";
import { blankDraft, type Draft, isSameDraft } from "./draft.ts";
import { type ShelvedLevel, shelve, shelvedLevels, unshelve } from "./my-levels.ts";
import { randomWord } from "./random-word.ts";

interface Trail {
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
}

const UNDO_STEPS = 1000;
export const LONGEST_NAME = 60;
export const UNTITLED = { pacman: "Untitled map", hunt: "Untitled hunt" } as const;

/** By level, so that a look at another level costs no history either. */
const trails = new Map<string, Trail>();

export const openLevel = signal(latestLevel());

export function trail(): Trail {
  return trails.get(openLevel.value.id) ?? { past: [], future: [] };
}

/** Makes a change, as one step to undo. */
export function edit(draft: Draft): void {
  const before = openLevel.value.draft;
  if (!isSameDraft(before, draft))
    show(draft, { past: [...trail().past, before].slice(-UNDO_STEPS), future: [] });
}

export function undo(): boolean {
  const { past, future } = trail();
  const draft = past.at(-1);
  if (draft) show(draft, { past: past.slice(0, -1), future: [openLevel.value.draft, ...future] });
  return draft !== undefined;
}

export function redo(): boolean {
  const { past, future } = trail();
  const draft = future.at(0);
  if (draft) show(draft, { past: [...past, openLevel.value.draft], future: future.slice(1) });
  return draft !== undefined;
}

export function rename(name: string): void {
  switchTo({ ...openLevel.value, name });
}

export function nameOf({ name, draft }: ShelvedLevel): string {
  return name.trim() || UNTITLED[draft.game];
}

export function switchTo(level: ShelvedLevel): void {
  openLevel.value = level;
  shelve(level);
}

/** Opens a draft as a level of its own, unless the list has that very level already. */
export function startLevel(draft: Draft, name: string): void {
  const isTwin = (level: ShelvedLevel) => level.name.startsWith(name) && isSameDraft(level.draft, draft);
  switchTo(shelvedLevels().find(isTwin) ?? newLevel(draft, name));
}

export function duplicate(level: ShelvedLevel): void {
  switchTo(newLevel(level.draft, nameOf(level)));
}

export function discard({ id }: ShelvedLevel): void {
  unshelve(id);
  trails.delete(id);
  if (id === openLevel.value.id) openLevel.value = latestLevel();
}

function show(draft: Draft, next: Trail): void {
  trails.set(openLevel.value.id, next);
  switchTo({ ...openLevel.value, draft });
}

function latestLevel(): ShelvedLevel {
  return shelvedLevels()[0] ?? newLevel(blankDraft("pacman"), UNTITLED.pacman);
}

function newLevel(draft: Draft, wanted: string): ShelvedLevel {
  const taken = new Set(shelvedLevels().map(({ name }) => name));
  const stem = wanted.slice(0, LONGEST_NAME);
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem} ${count}`;
  return { id: randomWord(12), name, draft };
}

// Takes over what another tab draws on the same level, which the next stroke here would otherwise paint over.
addEventListener("storage", () => {
  const here = openLevel.value;
  const stored = shelvedLevels().find(({ id }) => id === here.id);
  if (!stored) return;
  const isRedrawn = !isSameDraft(stored.draft, here.draft);
  if (isRedrawn) trails.set(here.id, { past: [...trail().past, here.draft], future: [] });
  if (isRedrawn || stored.name !== here.name)
    openLevel.value = isRedrawn ? stored : { ...here, name: stored.name };
});
