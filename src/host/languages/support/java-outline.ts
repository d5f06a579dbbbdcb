import { allMatches, countBackupNames, nearest, type Source, stemOf } from "../../submission/sources.ts";

/** What a Java file declares. Braces and a few words tell, also in a file that does not compile. */
export interface Outline extends Source {
  readonly source: Source;
  /** Empty, or the package and a dot. */
  readonly prefix: string;
  readonly types: readonly { readonly name: string; readonly isPublic: boolean }[];
  /** The classes with a `main`, as the JVM names them. */
  readonly mains: readonly { readonly className: string; readonly isUsual: boolean }[];
  /** Its `main` stands outside any class, as Java 25 allows. */
  readonly isCompact: boolean;
}

const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;
const LANDMARK = new RegExp(
  String.raw`[{}]|\b(?<modifiers>(?:(?:public|static|final|abstract|sealed)\s+){0,4})(?:(?<!\.)(?:class|interface|enum|record(?=\s+\w+\s*[(<]))\s+(?<type>${NAME})|void\s+main\s*\((?<parameters>[^(),]*)\))`,
  "gu",
);

export function outlineOf(source: Source): Outline {
  const packageName = /^\s*package\s+([^\s;]+)/m.exec(source.bare)?.[1];
  const prefix = packageName ? `${packageName}.` : "";
  const types = [];
  const mains = [];
  /** For each open brace, the type that it belongs to, if any. */
  const open: (string | undefined)[] = [];
  let declared: string | undefined;
  let isCompact = false;
  for (const { 0: text, groups: { modifiers = "", type, parameters = "" } = {} } of source.bare.matchAll(
    LANDMARK,
  )) {
    const isPublic = modifiers.includes("public");
    if (text === "{") open.push(declared);
    else if (text === "}") open.pop();
    else if (type && open.length === 0) types.push({ name: type, isPublic });
    else if (!type && /^\s*$|\bString\b/.test(parameters)) {
      isCompact ||= open.length === 0;
      const isUsual = isPublic && modifiers.includes("static") && /\[|\.{3}/.test(parameters);
      mains.push({ className: prefix + (open.filter(Boolean).join("$") || stemOf(source.path)), isUsual });
    }
    declared = type;
  }
  // A brace too many makes a class's `main` look like one outside it.
  isCompact &&= !types.some(({ name }) => name === stemOf(source.path));
  return { ...source, source, prefix, types, mains, isCompact };
}

const declares = ({ types }: Outline, name: string) => types.some((type) => type.name === name);

/** Where several files declare a class, the one named after it is the one that an editor would compile. */
export function fileDeclaring(name: string, from: string, all: readonly Outline[]): Outline | undefined {
  const doubt = ({ path }: Outline) => 2 * countBackupNames(path) + Number(stemOf(path) !== name);
  const declaring = all.filter((file) => declares(file, name));
  return nearest(
    from,
    declaring.toSorted((a, b) => doubt(a) - doubt(b)),
  );
}

/** The files that declare the classes which this one mentions, and which none of those found declares. */
export function filesUsedBy(file: Outline, found: ReadonlySet<Outline>, all: readonly Outline[]): Outline[] {
  const code = file.bare.replace(/\s*\.\s*/g, ".");
  const names = new Set(allMatches(code, new RegExp(`(${NAME})`, "gu")));
  const used: Outline[] = [];
  for (const name of names) {
    const isVisible = ({ prefix }: Outline) =>
      prefix === file.prefix ||
      (prefix !== "" && (code.includes(prefix + name) || code.includes(`${prefix}*`)));
    const visible = all.filter((other) => declares(other, name) && isVisible(other));
    if (visible.some((other) => found.has(other) || used.includes(other))) continue;
    const chosen = fileDeclaring(name, file.path, visible);
    if (chosen) used.push(chosen);
  }
  return used;
}
