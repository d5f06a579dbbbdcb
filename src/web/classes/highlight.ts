// A source file as lines of coloured pieces.
import type { Parser } from "@lezer/common";
import { parser as c } from "@lezer/cpp";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { type Grammar, LANGUAGES, languageOfFile } from "../../classroom/languages.ts";
import { visible } from "../../classroom/reports/display.ts";

const PARSERS: Readonly<Record<Grammar, Parser>> = { java, python, javascript, c };
/** In characters. A longer file would hold the page up, and is shown plain. */
const LONGEST_COLOURED = 100_000;

const COLOURS = tagHighlighter([
  { tag: [tags.keyword, tags.processingInstruction], class: "code-keyword" },
  { tag: [tags.string, tags.character, tags.regexp], class: "code-string" },
  { tag: [tags.number, tags.bool, tags.null], class: "code-value" },
  { tag: tags.comment, class: "code-comment" },
  { tag: [tags.function(tags.variableName), tags.className, tags.typeName], class: "code-name" },
]);

export interface Piece {
  readonly text: string;
  readonly colour: string;
}

/** Tabs keep their width. Any other character that could hide or reorder code is spelled out. */
export const visibleCode = (text: string) => text.split("\t").map(visible).join("\t");

/** As the server numbers them, without the empty one after the last line end. */
export const linesOf = (text: string) => text.replace(/\r?\n$/, "").split(/\r?\n/);

export function highlight(path: string, source: string): Piece[][] {
  const plain = linesOf(source);
  const language = languageOfFile(path);
  if (!language || source.length > LONGEST_COLOURED)
    return plain.map((line) => [{ text: visibleCode(line), colour: "" }]);
  const lines: Piece[][] = [[]];
  const code = plain.join("\n");
  highlightCode(
    code,
    PARSERS[LANGUAGES[language].grammar].parse(code),
    COLOURS,
    (text, colour) => lines[lines.length - 1].push({ text: visibleCode(text), colour }),
    () => lines.push([]),
  );
  return lines;
}
