// An assignment's terms as its form holds them, and what is sent for them.
import type { AssignmentChanges, AssignmentView } from "../../../classroom/api/assignments.ts";
import { refuse } from "../../classes/requests.ts";
import { OWN_ZONE } from "../../classes/time.tsx";

/** The times are what a clock shows in `timeZone`. */
export const NEW_TERMS = {
  source: "",
  opens: "",
  due: "",
  closes: "",
  timeZone: OWN_ZONE,
  latePenalty: "",
  counts: "latest" as AssignmentView["counts"],
  holdBackHidden: false,
  /** Until the teacher chooses, the server goes by the assignment, which may be individual work. */
  inTeams: undefined as boolean | undefined,
  timeout: "",
};
export type Terms = typeof NEW_TERMS;

/** As a `datetime-local` field writes it. Sweden's way to write a time is that, but for the T. */
export function onClock(at: string | null, timeZone: string): string {
  return at ? new Date(at).toLocaleString("sv-SE", { timeZone }).replace(" ", "T").slice(0, 16) : "";
}

export function termsOf(view: AssignmentView): Terms {
  const { source = "", timeZone, counts, holdBackHidden, inTeams } = view;
  const [opens, due, closes] = [view.opens, view.due, view.closes].map((at) => onClock(at, timeZone));
  const figures = { latePenalty: `${view.latePenalty}`, timeout: `${view.timeout}` };
  return { source, opens, due, closes, timeZone, counts, holdBackHidden, inTeams, ...figures };
}

export function numberIn(text: string | undefined, field: string, least: number, most: number) {
  if (!text?.trim()) return undefined;
  const value = Number(text.normalize("NFKC").replace(",", ".").replace(/%\s*$/, ""));
  return value >= least && value <= most ? value : refuse(`Type a number from ${least} to ${most}.`, field);
}

/** Only what was edited is sent, so that another teacher's changes stay. A new zone keeps the times on the clock. */
export function changesOf(edits: Partial<Terms>, all: Terms): AssignmentChanges {
  if (!all.source) refuse("Choose an assignment, or an assignment file.", "source");
  if (!all.due) refuse("Give both the day and the time of the deadline.", "due");
  const { opens, due, closes } = edits.timeZone ? all : edits;
  const optional = (time?: string) => (time === "" ? null : time);
  return {
    ...edits,
    ...{ opens: optional(opens), due, closes: optional(closes) },
    latePenalty: edits.latePenalty?.trim() === "" ? null : numberIn(edits.latePenalty, "latePenalty", 0, 100),
    timeout: numberIn(edits.timeout, "timeout", 0.1, 120),
  };
}
