// Recognises files of other programs, so that the message names the format and not the first odd symbol.
import { type Failure, fail } from "../../../core/problem.ts";
import { MAP_FORMAT } from "../level.ts";

const DRAW_A_MAP = `Draw the map in a plain text file, with ${MAP_FORMAT.legend}.`;

const OTHER_FORMATS = [
  {
    start: /^type\s+\w+\s+(?:(?:height|width)\s+\d+\s+){2}map\s+[.@OTGSW]+(?:\s|$)/,
    name: "a grid map in the Moving AI format",
    advice:
      "To convert it, remove the first four lines. Replace @, O, T and W with *, and replace G and S with a dot. Then add one @ for Pacman and a $ for each ghost.",
  },
  { start: /^version [\d.]+\s+\d+\s+\S+\.map\s/, name: "a Moving AI scenario file", advice: DRAW_A_MAP },
  { start: /^(?:NAME|TYPE)\s*:[\s\S]*\bDIMENSION\s*:/, name: "a TSPLIB file", advice: DRAW_A_MAP },
  { start: /^P[1-3]\s+(?:#.*[\r\n]\s*)?\d+\s+\d+\s+\d/, name: "a Netpbm picture", advice: DRAW_A_MAP },
  { start: /^%PDF-\d/, name: "a PDF document", advice: DRAW_A_MAP },
  {
    start: /^<(?:!doctype html|html)\b/i,
    name: "a web page",
    advice: "If the page shows a map, download the map's own file, or copy its rows into a plain text file.",
  },
  { start: /^<(?:\?xml|svg|map)\s/, name: "an XML file", advice: DRAW_A_MAP },
  {
    start: /^(?:\d+[ \t]+\d+\s+)?(?:[01](?:[ ,;\t]*[01]){2,},?[ \t]*(?:[\r\n]+|$)){3}/,
    name: "a grid of numbers",
    advice: `Replace the numbers with symbols: ${MAP_FORMAT.legend}.`,
  },
];

/** Each format shows itself at the top of the file. The rest is not searched, so a large file is refused at once. */
const HEAD_LENGTH = 8000;

export function findOtherFormat(text: string): Failure | undefined {
  const head = text.trimStart().slice(0, HEAD_LENGTH);
  const format = OTHER_FORMATS.find(({ start }) => start.test(head));
  return (
    format && fail("other-format", `This is ${format.name}, which Trovekit does not read. ${format.advice}`)
  );
}
