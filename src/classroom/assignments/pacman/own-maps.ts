import { WALL } from "../../../core/map-rows.ts";
import { ProblemError } from "../../../core/problem.ts";
import { splitLines } from "../../../core/text.ts";
import { FLOOR, GHOST, type PacmanLevel } from "../../../games/pacman/level.ts";
import { drawMap } from "../../../games/pacman/text.ts";
import { isSource } from "../../languages.ts";
import type { Program } from "../../program.ts";

/** How a map is written in its file. */
export interface MapStyle {
  readonly lineEnd: "\n" | "\r\n";
  readonly hasFinalLineEnd: boolean;
  /** The lines above the map, in which `{rows}`, `{columns}` and `{ghosts}` stand for its numbers. */
  readonly heading: readonly string[];
  readonly floor: string;
  readonly betweenCells: string;
}

export const PLAIN_STYLE: MapStyle = {
  lineEnd: "\n",
  hasFinalLineEnd: true,
  heading: [],
  floor: FLOOR,
  betweenCells: "",
};

export function mapText(level: PacmanLevel, style: MapStyle): string {
  const heading = style.heading.map((line) =>
    line
      .replace("{rows}", String(level.grid.rows))
      .replace("{columns}", String(level.grid.columns))
      .replace("{ghosts}", String(level.ghosts.length)),
  );
  const rows = drawMap(level).map((row) => [...row.replaceAll(FLOOR, style.floor)].join(style.betweenCells));
  return [...heading, ...rows].join(style.lineEnd) + (style.hasFinalLineEnd ? style.lineEnd : "");
}

export interface OwnMap {
  readonly path: string;
  readonly style: MapStyle;
  readonly rows: number;
  readonly columns: number;
  readonly ghosts: number;
}

/** What a submission's files say about the maps that it can read. */
export interface Evidence {
  /** Those that its source names come first. */
  readonly maps: readonly OwnMap[];
  /** Every path at which it may look for a map. */
  readonly places: readonly string[];
  readonly readsArguments: boolean;
}

const NEVER_A_MAP = /\.(class|jar|exe|o|obj|pyc|pdb|dll|zip|pdf|docx?|png|jpe?g|md|html|json|ts)$|(^|\/)\./i;
const MOST_FILES_READ = 300;
const MOST_PLACES = 60;

export async function gatherEvidence(program: Program): Promise<Evidence> {
  const paths = (await unlessTooLarge(program.listFiles())) ?? [];
  const depth = (path: string) => path.split("/").length;
  const readable = paths
    .filter((path) => !NEVER_A_MAP.test(path))
    .sort((one, other) => depth(one) - depth(other) || (one < other ? -1 : 1));
  const maps: OwnMap[] = [];
  let source = "";
  for (const path of readable.slice(0, MOST_FILES_READ)) {
    const text = (await unlessTooLarge(program.readFile(path))) ?? "";
    if (isSource(path)) source += `${text}\n`;
    else maps.push(...ownMap(path, text));
  }
  const strings = Array.from(
    source.matchAll(/"([^"\n]{1,200})"|'([^'\n]{1,200})'|`([^`\n]{1,200})`/g),
    (match) => (match[1] ?? match[2] ?? match[3]).replaceAll("\\\\", "\\"),
  );
  const named = new Set(strings.map((text) => baseName(text).toLowerCase()));
  const isNamed = ({ path }: OwnMap) => Number(named.has(baseName(path).toLowerCase()));
  maps.sort((one, other) => isNamed(other) - isNamed(one));
  return {
    maps,
    places: placesOf(maps, [...new Set(strings)], paths, program.isWindows).slice(0, MOST_PLACES),
    readsArguments: /\barg[sv]\s*(\[\s*\d|\.slice)|argparse/.test(source),
  };
}

/** A folder or a file past the limits is no evidence, but the program may still ask for its map. */
function unlessTooLarge<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  return reading.catch((error) => {
    if (error instanceof ProblemError) return undefined;
    throw error;
  });
}

export const baseName = (path: string) => path.replace(/^.*[/\\]/, "");

const MOST_OTHER_LINES = 3;

function ownMap(path: string, text: string): OwnMap[] {
  const lines = splitLines(text.replace(/^\ufeff/, "").trimEnd());
  const isRow = (line: string) => /^\*[*@$#.\s]{3,}$/.test(line);
  const rows = lines.filter(isRow).map((row) => row.trimEnd());
  const others = lines.filter((line) => !isRow(line) && line.trim() !== "");
  if (rows.length < 3 || others.length > MOST_OTHER_LINES || !/[@$]/.test(text)) return [];
  const betweenCells = rows[0].startsWith(`${WALL} ${WALL} `) ? " " : "";
  const size = {
    rows: rows.length,
    columns: betweenCells ? (rows[0].length + 1) / 2 : rows[0].length,
    ghosts: rows.join("").split(GHOST).length - 1,
  };
  const unused = Object.entries(size);
  const nameOf = (number: string) => {
    const at = unused.findIndex(([, value]) => value === Number(number));
    return at < 0 ? number : `{${unused.splice(at, 1)[0][0]}}`;
  };
  const style: MapStyle = {
    lineEnd: text.includes("\r\n") ? "\r\n" : "\n",
    hasFinalLineEnd: text.endsWith("\n"),
    heading: lines.slice(0, lines.findIndex(isRow)).map((line) => line.replace(/\d+/g, nameOf)),
    floor: rows.join("").includes(".") ? "." : FLOOR,
    betweenCells,
  };
  return [{ path, style, ...size }];
}

const FILE_NAME = /^[\w .:/\\-]*\w\.[a-z]{2,5}$/i;
const SOUNDS_LIKE_A_MAP = /map|maze|level|board|grid|pac/i;
const FOLDER_OF_MAPS = /^(\w*(map|maze|level|board)s|data|assets|res|resources)$/i;

/**
 * The maps themselves, and each path that the source spells for one. On Windows a wrong letter case or a
 * backslash finds the file, so elsewhere a file of exactly that name has to be there.
 */
function placesOf(
  maps: readonly OwnMap[],
  strings: readonly string[],
  paths: readonly string[],
  isWindows = false,
): string[] {
  const own = maps.map(({ path }) => path);
  const names = own.map(baseName);
  const whole = strings.filter((text) => FILE_NAME.test(text) && !isSource(text));
  const spelled = whole.filter(
    (text) =>
      names.some((name) => name.toLowerCase() === baseName(text).toLowerCase()) ||
      (SOUNDS_LIKE_A_MAP.test(baseName(text)) && !/score|save|log/i.test(baseName(text))) ||
      (maps.length === 0 && whole.length === 1),
  );
  // Such as "Maps\\Level" + number + ".txt", or "maps/level%d.txt".
  const completed = strings.flatMap((text) => {
    const start = text.replace(/[%{$].*/, "");
    const stem = baseName(start).toLowerCase();
    if (!/^[\w .:/\\-]{3,}$/.test(start)) return [];
    return names.flatMap((name) =>
      name.toLowerCase().startsWith(stem) ? start + name.slice(stem.length) : [],
    );
  });
  // Such as join("levels", name), where the files were uploaded without their folder.
  const joined = strings
    .filter((text) => FOLDER_OF_MAPS.test(text) && !names.includes(text))
    .flatMap((folder) => names.map((name) => `${folder}/${name}`));
  const taken = paths.filter((path) => !own.includes(path)).map((path) => path.toLowerCase());
  const likeliest = [...own.slice(0, 1), ...names.slice(0, 1)];
  const places = [...likeliest, ...spelled, ...completed, ...own, ...names, ...joined]
    .map((path) => (isWindows ? path.replaceAll("\\", "/") : path).replace(/^(\.\/)+/, ""))
    .filter((path) => path.split("/").every((part) => !["", ".", ".."].includes(part)))
    .filter((path) => !(isWindows && path.includes(":")));
  const overlap = (one: string, other: string) => `${one}/`.startsWith(`${other}/`);
  return [...new Set(places)].filter((place) => {
    const lower = place.toLowerCase();
    return own.includes(place) || !taken.some((path) => overlap(lower, path) || overlap(path, lower));
  });
}
