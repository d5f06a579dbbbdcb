import { decodeText } from "../../../core/decode.ts";
import type { Problem } from "../../../core/problem.ts";
import { counted, splitLines } from "../../../core/text.ts";
import { readMap } from "../../../games/pacman/map/read.ts";
import { regulationMisses } from "../../../games/pacman/regulation.ts";
import { drawMap } from "../../../games/pacman/text.ts";
import type { DataFile } from "../../marking/assignment.ts";
import type { MapsReview } from "../../review/review.ts";

const NAMED_AS_MAP = /(^|\/)((map|maze)[\s_-]*\d*|(level|pacman)[\s_-]*\d+)\.(txt|rtf|docx?)$/i;
/** Hidden files, Markdown, and an editor's backups. */
const NO_MAP = /(^|\/)\.[^/]*$|\.(md|bak)$|~$/i;
/** A title, a size or a note. With more, it is a report or a saved game that shows a map. */
const MOST_OTHER_LINES = 3;
const LEGEND = /^\W{0,9}[*@$#]\W{1,9}\p{L}/u;
const FEWEST_ROWS = 3;
/** What does not load, and has fewer rows or more Pacmen, is a banner or a picture. */
const [FEWEST_BROKEN_ROWS, MOST_PACMEN] = [8, 3];
/** The result keeps these maps for the teacher to see. The size is in characters. */
const [MOST_DRAWN, LARGEST_DRAWN] = [12, 10_000];

function looksLikeMap(text: string): boolean {
  const lines = splitLines(text).filter((line) => line.trim() !== "");
  const isRow = (line: string) =>
    /[*#%]/.test(line) && line.replace(/[\s*@$#%.]/g, "").length < line.length / 3;
  const rows = lines.filter(isRow);
  const others = lines.filter((line) => !isRow(line) && !LEGEND.test(line));
  if (rows.length < FEWEST_ROWS || others.length > MOST_OTHER_LINES || !rows.some((row) => /[@$]/.test(row)))
    return false;
  const pacmen = rows.join("").split("@").length - 1;
  return (rows.length >= FEWEST_BROKEN_ROWS && pacmen <= MOST_PACMEN) || readMap(text).ok;
}

const doesNotLoad = ({ line, message }: Problem) =>
  `It does not load${line ? ` (line ${line})` : ""}. ${message}`;
const nameOf = (path: string) => path.replace(/^.*\//, "");

/** Finds the maps among a submission's files, and checks each against the regulation. */
export function reviewMaps(all: readonly DataFile[], wanted: number): MapsReview {
  const files: { file: string; fault?: string; content: string; rows?: string[] }[] = [];
  const depthOf = ({ path }: DataFile) => path.split("/").length;
  for (const { path, bytes } of all.toSorted((a, b) => depthOf(a) - depthOf(b))) {
    if (NO_MAP.test(path)) continue;
    const text = decodeText(bytes);
    if (!NAMED_AS_MAP.test(path) && !(text.ok && looksLikeMap(text.value))) continue;
    const map = text.ok ? readMap(text.value) : text;
    const misses = map.ok ? regulationMisses(map.value.level) : [];
    const content = map.ok ? drawMap(map.value.level).join("\n") : doesNotLoad(map.problem);
    const twins = files.filter((other) => other.content === content);
    // An editor copies the maps into its output folder.
    if (twins.some(({ file }) => nameOf(file) === nameOf(path))) continue;
    const faults = [
      !map.ok && content,
      twins.length > 0 && `It is the same map as ${twins[0].file}.`,
      misses.length > 0 && `Not regulation: ${misses.join("; ")}.`,
    ];
    const isDrawn = map.ok && content.length <= LARGEST_DRAWN && files.length < MOST_DRAWN;
    const rows = isDrawn ? content.split("\n") : undefined;
    files.push({ file: path, fault: faults.find((fault) => fault !== false), content, rows });
  }
  const regulation = files.filter(({ fault }) => !fault).length;
  const found = files.length === regulation ? "" : `, among ${counted(files.length, "map file")}`;
  return {
    summary: `${counted(regulation, "regulation map")}${found}; the assignment asks for ${wanted}.`,
    wanted,
    regulation,
    files: files.map(({ file, fault, rows }) => ({ file, fault, rows })),
  };
}
