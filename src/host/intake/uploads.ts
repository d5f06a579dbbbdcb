// How the platforms name the entries of a class's download.
import type { Student } from "../../classroom/roster/student.ts";
import { groupsOf } from "../../core/groups.ts";
import type { Item } from "./items.ts";

/** `lovelaceada_LATE_1815_52007_Game-1.java`: name, user, upload and file. Typed text has no upload. */
const CANVAS = /^(.*?)_(?:(late)_)?([1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$/is;
/** `LATE_anon_Qz81k_52007_Game.java`, under anonymous grading. */
const CANVAS_ANONYMOUS = /^(LATE_)?(anon_[A-Za-z\d]{5})_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
/** `Ada Lovelace_1815_assignsubmission_file`, as a folder or before a file's own name. The default group has no id. */
const MOODLE = /^(.+?)(?:_+(\d+))?_+assignsubmission_[a-z]+_?(.*)$/s;
/** `Lab 1_alovelace_attempt_2027-10-01-10-00-00_Game.java`. The receipt of an attempt has no name of its own. */
const BLACKBOARD = /^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;
/** How a teacher's own rule for file names begins, as in `lab_1_20270001_ada.py`. Canvas's names have no capitals or spaces. */
const OWN_RULE =
  /^(a|hw|homework|lab|task|assignment|project|ex|exercise|week|sheet|pset|stones|pacman|hunt)[_-]?\d*$|^[a-z]{2,4}\d{3,4}$|^\d+$|[A-Z\s]/;

export interface Upload extends Student {
  readonly item: Item;
  /** The name that the student gave it, if any. */
  readonly ownName: string;
  /** Canvas's number for it. A later upload has a higher one. */
  readonly number?: number;
  /** The time of Blackboard's attempt, as text that sorts. */
  readonly attempt?: string;
}

function uploadOf(item: Item): Upload | undefined {
  const moodle = MOODLE.exec(item.name);
  if (moodle) return { item, platform: "moodle", name: moodle[1], id: moodle[2], ownName: moodle[3] };
  const blackboard = BLACKBOARD.exec(item.name);
  if (blackboard) {
    const [, name, attempt, ownName = ""] = blackboard;
    return { item, platform: "blackboard", name, attempt, ownName };
  }
  const anonymous = CANVAS_ANONYMOUS.exec(item.name);
  if (anonymous) {
    const [, late, name, number = 0, file, typed] = anonymous;
    return {
      item,
      platform: "canvas",
      name,
      isAnonymous: true,
      late: Boolean(late),
      ownName: file ?? typed,
      number: Number(number),
    };
  }
  const canvas = CANVAS.exec(item.name);
  if (!canvas) return undefined;
  const [, name, late, id, number = 0, file, typed] = canvas;
  return {
    item,
    platform: "canvas",
    // Nothing may be left of a name without its letters beyond ASCII.
    name: name || id,
    id,
    late: Boolean(late),
    ownName: file ?? typed,
    number: Number(number),
  };
}

export const isFromPlatform = (item: Item) => uploadOf(item) !== undefined;

/** Each student's uploads. Entries that only look like a platform's are left out. */
export function uploadsByStudent(items: readonly Item[]): Upload[][] {
  const all = withLogins(items.flatMap((item) => uploadOf(item) ?? []));
  const canvasNames = new Set(
    all.flatMap(({ platform, name, id }) => (platform === "canvas" && id && id !== name ? name : [])),
  );
  // A Canvas group may be called `lab1` too, but then the other groups are called something else.
  const isOwnRule = canvasNames.size === 1 && OWN_RULE.test([...canvasNames][0]);
  return groupsOf(all, ({ name, id }) => `${name} ${id}`).filter((uploads) => {
    if (isOwnRule && canvasNames.has(uploads[0].name)) return false;
    const numbers = uploads.flatMap(({ item, number }) => (item.kind === "file" && number ? [number] : []));
    // Canvas gives no number twice, so `maze_1_2_ada.zip` and `maze_1_2_bo.zip` are not its names.
    return new Set(numbers).size === numbers.length;
  });
}

/** Blackboard's title and login may both hold underscores, so the title is what all the names begin with. */
function withLogins(uploads: readonly Upload[]): Upload[] {
  const names = uploads.flatMap(({ platform, name }) => (platform === "blackboard" ? [name.split("_")] : []));
  const isTitle = (part: string, at: number) =>
    names.every((parts) => parts[at] === part && at < parts.length - 1);
  const titleLength = names[0]?.findIndex((part, at) => !isTitle(part, at));
  return uploads.map((upload) => {
    if (upload.platform !== "blackboard") return upload;
    const login = upload.name.split("_").slice(titleLength).join("_");
    return { ...upload, name: login, id: login };
  });
}
