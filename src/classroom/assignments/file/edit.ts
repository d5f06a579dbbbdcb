// Changes values in a YAML or JSON text and leaves every other character, so comments, order and layout stay.
import { isCollection, isMap, isNode, isPair, isScalar, isSeq, type Pair, type YAMLMap } from "yaml";
import { isRecord } from "../../../core/json.ts";
import { isBlank, nodeAt, type Path, pairOf, type Yaml } from "../../../core/yaml.ts";

/** Text takes the field's place. A new item goes to the end of the field's list. */
export type Edit = { readonly path: Path; readonly field: string } & (
  | { readonly value: string | number }
  | { readonly item: Readonly<Record<string, unknown>> }
);

interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** JSON is YAML too, once the few characters that YAML will not have are escaped. */
const inQuotes = (value: unknown): string =>
  Array.isArray(value)
    ? `[${value.map(inQuotes).join(", ")}]`
    : JSON.stringify(value).replace(
        /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
        (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
      );

/** Lines that read well under a `|`, and that no editor's trimming of line ends would change. */
const suitsBlock = (text: string) =>
  /^\S.*\n[\s\S]*\S\n$/.test(text) && !/[^\S\n]\n|(?![\n ])[\p{C}\p{Z}]/u.test(text);

/** Where the last value inside a node ends, before any comment or line end. */
function endOf(node: unknown, text: string): number {
  if (isPair(node)) {
    if (!isBlank(node.value)) return endOf(node.value, text);
    const end = endOf(node.key, text);
    return end + (/^ *:/.exec(text.slice(end, end + 80))?.[0].length ?? 0);
  }
  if (isCollection(node) && !node.flow) return endOf(node.items.at(-1), text);
  const end = isNode(node) ? (node.range?.[1] ?? 0) : 0;
  return text[end - 1] === "\n" ? end - 1 : end;
}

/** Without `inBlocks`, every text is one line in quotes, which is safe anywhere. */
export function edited({ text, root }: Yaml, edits: readonly Edit[], inBlocks: boolean): string {
  const startOf = (node: unknown) => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
  const indentAt = (offset: number) => " ".repeat(offset - text.lastIndexOf("\n", offset - 1) - 1);
  const lineEnd = (offset: number) => (text.indexOf("\n", offset) + 1 || text.length + 1) - 1;
  const insert = (at: number, more: string): Splice => ({ start: at, end: at, text: more });

  function itemText(item: Readonly<Record<string, unknown>>, indent: string, isFlow?: boolean): string {
    const fields = Object.entries(item).filter(([, value]) => value !== undefined);
    if (isFlow) return `{ ${fields.map(([name, value]) => `"${name}": ${inQuotes(value)}`).join(", ")} }`;
    const lines = fields.map(([name, value]) => `${name}:${valueText(value, `${indent}  `)}`);
    return `\n${indent}- ${lines.join(`\n${indent}  `)}`;
  }

  function valueText(value: unknown, indent: string, comment = ""): string {
    if (Array.isArray(value) && value.length > 0 && value.every(isRecord))
      return comment + value.map((item) => itemText(item, `${indent}  `)).join("");
    if (!inBlocks || typeof value !== "string" || !suitsBlock(value)) return ` ${inQuotes(value)}${comment}`;
    const lines = value.slice(0, -1).split("\n");
    return ` |${comment}${lines.map((line) => (line === "" ? "\n" : `\n${indent}  ${line}`)).join("")}`;
  }

  function afterColon(edit: Edit, map: YAMLMap, comment = ""): string {
    if (map.flow) return "item" in edit ? ` [${itemText(edit.item, "", true)}]` : ` ${inQuotes(edit.value)}`;
    const indent = indentAt(startOf(map.items[0].key));
    return "item" in edit
      ? comment + itemText(edit.item, `${indent}  `)
      : valueText(edit.value, indent, comment);
  }

  function replace(edit: Edit, map: YAMLMap, pair: Pair): Splice {
    const end = endOf(pair, text);
    const start = endOf(pair.key, text);
    if (map.flow) return { start, end, text: `:${afterColon(edit, map)}` };
    const { value } = pair;
    const isBlock = isScalar(value) && value.type?.startsWith("BLOCK");
    const inside = isNode(value) && !isBlank(value) ? [value.commentBefore, isBlock && value.comment] : [];
    const comments = inside.map((comment) => (comment ? ` #${comment.replaceAll("\n", " #")}` : ""));
    const rest = comments.join("") + text.slice(end, lineEnd(end));
    return { start, end: lineEnd(end), text: `:${afterColon(edit, map, rest)}` };
  }

  function spliceOf(edit: Edit): Splice[] {
    const map = nodeAt(root, edit.path);
    if (!isMap(map)) return [];
    const pair = pairOf(map, edit.field);
    const list = pair?.value;
    if ("item" in edit && isSeq(list) && list.items.length > 0) {
      const end = endOf(list.items.at(-1), text);
      if (list.flow) return [insert(end, `, ${itemText(edit.item, "", true)}`)];
      return [insert(lineEnd(end), itemText(edit.item, indentAt(startOf(list))))];
    }
    if (pair) return [replace(edit, map, pair)];
    if (map.flow) {
      const field = `"${edit.field}":${afterColon(edit, map)}`;
      const last = map.items.at(-1);
      if (!last) return [insert(startOf(map) + 1, field)];
      const key = startOf(last.key);
      const isOnOwnLine = text.slice(key - indentAt(key).length, key).trim() === "";
      return [insert(endOf(last, text), `,${isOnOwnLine ? `\n${indentAt(key)}` : " "}${field}`)];
    }
    const indent = indentAt(startOf(map.items[0].key));
    return [insert(lineEnd(endOf(map, text)), `\n${indent}${edit.field}:${afterColon(edit, map)}`)];
  }

  const splices = edits.flatMap(spliceOf).sort((one, other) => one.start - other.start);
  const pieces = splices.map(
    ({ start, text: fresh }, index) => text.slice(splices[index - 1]?.end ?? 0, start) + fresh,
  );
  return pieces.join("") + text.slice(splices.at(-1)?.end ?? 0);
}
