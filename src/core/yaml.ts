// From YAML, and so from JSON too, to data in which every value is text: `007`, `no` and `1.50` stay as written.
import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
} from "yaml";
import { MAX_JSON_DEPTH } from "./limits.ts";
import { caught, fail, type ProblemCode, ProblemError, type Result } from "./problem.ts";
import { formatNumber, quote, splitLines } from "./text.ts";

/** With each alias counted as all that it stands for. */
const MOST_VALUES = 100_000;
const MOST_CHARACTERS = 4_000_000;

const EMPTY_ITEM =
  'This item is empty. Write "" for empty text. If the text begins with # or &, put it in quotes.';

/** As in a calculator's `[3, -, 4]`, which the library takes for many other mistakes. */
const LONE_SIGN = /^[^"'#]*[[,] *([-*&#]) *[,\]]/;

/** What comes along when YAML is copied from a web page. */
const PASTED = [
  [/^```/, "This line is Markdown. Remove it, and the same line at the end"],
  [/^[ -]*(\w+:)?\u00a0/, "This line has a non-breaking space. Type a plain space in its place"],
] as const;

/** Where the library's own words are for programmers. */
const CAUSES: Readonly<Record<string, string>> = {
  BAD_DQ_ESCAPE: "A backslash means something else in double quotes. Use single quotes",
  BAD_SCALAR_START: "Put text that begins with this sign in quotes",
  BLOCK_AS_IMPLICIT_KEY: "Put text that holds a colon in quotes, and line each field up with the one above",
  BLOCK_IN_FLOW: 'Put text that holds a colon in straight quotes, as in "Total: 7"',
  MULTILINE_IMPLICIT_KEY: "A colon is missing, or this line is not lined up with the one above",
  MULTIPLE_DOCS: "A second document begins here. Keep only one document in the file",
  RESOURCE_EXHAUSTION: "It is nested too deep",
};

export type Path = readonly (string | number)[];

export interface Yaml {
  /** With LF for every line end. The nodes' ranges count in this. */
  readonly text: string;
  readonly root: unknown;
  /** A field with nothing after its colon is `null`. */
  readonly data: unknown;
  /** Of the field or item, or else of the nearest thing around it. */
  lineOf(path: Path): number;
}

export function parseYaml(source: string): Result<Yaml> {
  const text = splitLines(source).join("\n");
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  // The library's own search for a repeated key takes quadratic time.
  const options = { schema: "failsafe", lineCounter, prettyErrors: false, uniqueKeys: false } as const;
  const { contents: root, errors, warnings } = parseDocument(text, options);
  const [error] = [...errors, ...warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
  if (error) {
    const line = lineAt(error.pos[0]);
    const written = text.split("\n")[line - 1] ?? "";
    const pasted = PASTED.find(([sign]) => sign.test(written))?.[1];
    if (pasted) return fail("bad-field", `The YAML is broken: ${pasted}.`, { line });
    // A # hides the closing bracket, which is then missed on the next line.
    for (const at of [line, line - 1]) {
      const sign = LONE_SIGN.exec(text.split("\n")[at - 1] ?? "")?.[1];
      if (sign)
        return fail("bad-field", `The YAML is broken: Put this sign in quotes: "${sign}".`, { line: at });
    }
    return fail("bad-field", `The YAML is broken: ${CAUSES[error.code] ?? error.message}.`, { line });
  }

  function lineOf(path: Path): number {
    let [node, named]: unknown[] = [root, root];
    for (const step of path) {
      const pair = isMap(node) ? pairOf(node, String(step)) : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      named = pair?.key ?? node ?? named;
    }
    return lineAt(isNode(named) ? named.range?.[0] : 0);
  }

  return caught(() => ({ text, root, lineOf, data: expand(root, lineAt) }));
}

export const pairOf = (map: unknown, name: string) =>
  isMap(map) ? map.items.find(({ key }) => isScalar(key) && key.value === name) : undefined;

export const nodeAt = (root: unknown, path: Path) =>
  isCollection(root) ? root.getIn(path, true) : undefined;

export const isBlank = (node: unknown) => !node || (isScalar(node) && node.type === "PLAIN" && !node.source);

const isJsonNull = (key: unknown, value: unknown) =>
  isScalar(key) &&
  key.type === "QUOTE_DOUBLE" &&
  isScalar(value) &&
  value.type === "PLAIN" &&
  value.source === "null";

/** An alias shares its anchor's data, so that nothing large is built before it is refused. */
function expand(root: unknown, lineAt: (offset?: number) => number): unknown {
  const anchors = new Map<string, { data: unknown; values: number; characters: number }>();
  let [values, characters] = [0, 0];

  function refuse(node: unknown, message: string, code: ProblemCode = "bad-field"): never {
    throw new ProblemError({ code, message, line: lineAt(isNode(node) ? node.range?.[0] : 0) });
  }

  function count(node: Node, moreValues: number, moreCharacters: number): void {
    values += moreValues;
    characters += moreCharacters;
    if (values <= MOST_VALUES && characters <= MOST_CHARACTERS) return;
    const limit = `${formatNumber(MOST_VALUES)} values or ${formatNumber(MOST_CHARACTERS)} characters`;
    refuse(node, `The YAML expands past the limit of ${limit}.`, "file-too-large");
  }

  function dataOf(node: unknown, depth: number): unknown {
    if (!isNode(node)) return "";
    if (depth > MAX_JSON_DEPTH) refuse(node, `The YAML is nested more than ${MAX_JSON_DEPTH} levels deep.`);
    if (isAlias(node)) {
      const advice = "Put text that begins with * in quotes.";
      const anchor =
        anchors.get(node.source) ?? refuse(node, `No anchor is named ${quote(node.source)}. ${advice}`);
      count(node, anchor.values, anchor.characters);
      return anchor.data;
    }
    const before = { values, characters };
    count(node, 1, isScalar(node) ? String(node.value).length : 0);
    const data = isScalar(node)
      ? String(node.value ?? "")
      : isSeq(node)
        ? node.items.map((item) =>
            isBlank(item) ? refuse(item ?? node, EMPTY_ITEM) : dataOf(item, depth + 1),
          )
        : fieldsOf(node.items, depth + 1);
    if (node.anchor)
      anchors.set(node.anchor, {
        data,
        values: values - before.values,
        characters: characters - before.characters,
      });
    return data;
  }

  function fieldsOf(pairs: readonly { key: unknown; value: unknown }[], depth: number) {
    const fields = new Map<string, unknown>();
    for (const { key, value } of pairs) {
      const name = dataOf(key, depth);
      if (typeof name !== "string") refuse(key, "A field's name must be text.");
      if (fields.has(name)) refuse(key, `The field ${quote(name)} is given twice.`);
      fields.set(name, isBlank(value) || isJsonNull(key, value) ? null : dataOf(value, depth));
    }
    return Object.fromEntries(fields);
  }

  return isBlank(root) ? null : dataOf(root, 0);
}
