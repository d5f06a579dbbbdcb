// Disguised copies among answers that were written apart, and the time for a large class.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parser } from "@lezer/java";
import type { SourceFile } from "../src/classroom/program.ts";
import { compareWork } from "../src/classroom/similarity/compare.ts";
import type { Work } from "../src/classroom/similarity/similarity.ts";
import { type Figure, milliseconds, under } from "./measure.ts";

/** Each file is an answer to Stones in Java. One model wrote them all, each to a different design. */
const ANSWERS = "bench/answers";
const LARGE_CLASS = 500;

function partsOf(text: string, ...kinds: string[]) {
  const parts: { from: number; to: number }[] = [];
  parser.parse(text).iterate({
    enter({ name, from, to }) {
      if (kinds.includes(name)) parts.push({ from, to });
      return !kinds.includes(name);
    },
  });
  return parts;
}

const textsOf = (text: string, ...kinds: string[]) =>
  partsOf(text, ...kinds).map(({ from, to }) => text.slice(from, to));

function replacing(text: string, kinds: string[], change: (part: string, number: number) => string): string {
  const parts = [...partsOf(text, ...kinds).entries()];
  return parts.reduceRight(
    (rest, [number, { from, to }]) =>
      rest.slice(0, from) + change(text.slice(from, to), number) + rest.slice(to),
    text,
  );
}

const METHOD = ["MethodDeclaration"];
const renamed = (text: string) =>
  replacing(text, ["Identifier", "Definition", "TypeName"], (name) => `my${name.length}${name.slice(0, 3)}`);
const inFiles = (text: string): SourceFile[] =>
  textsOf(text, "ClassDeclaration", "EnumDeclaration").map((one, number) => ({
    path: `C${number}.java`,
    text: one,
  }));

function reordered(text: string): string {
  const methods = textsOf(text, ...METHOD).reverse();
  return replacing(text, METHOD, (_, number) => methods[number]);
}

/** Every second method gives way to one by another writer. */
function halfRewritten(text: string, other: string, shift = 0): string {
  const methods = textsOf(other, ...METHOD);
  return replacing(text, METHOD, (own, number) =>
    number % 2 ? methods[(number + shift) % methods.length] : own,
  );
}

const DISGUISES: Record<string, (text: string, outsider: string) => SourceFile[]> = {
  renamed: (text) => inFiles(renamed(text)),
  "renamed and reordered": (text) => inFiles(renamed(reordered(text))).reverse(),
  "renamed and merged into one file": (text) => [{ path: "All.java", text: renamed(text) }],
  "renamed and half rewritten": (text, outsider) => inFiles(renamed(halfRewritten(text, outsider))),
};

export function* run(): Iterable<Figure> {
  const answers = readdirSync(ANSWERS).map((name) => readFileSync(join(ANSWERS, name), "utf8"));
  const honest = answers.map((text, number): Work => ({ id: `${number}`, sources: inFiles(text) }));
  const listed = compareWork(honest).pairs;
  const highest = listed.length > 0 ? `, the highest at ${listed[0].percent}%` : "";
  yield {
    work: `Pairs listed among ${answers.length} answers that were written apart`,
    measured: `${listed.length} of ${(answers.length * (answers.length - 1)) / 2}${highest}`,
  };

  for (const [disguise, copyOf] of Object.entries(DISGUISES)) {
    // Each answer is copied in a class of its own. The writer of the new half is not in that class.
    const ranks = answers.map((text, number) => {
      const outsider = (number + 1) % answers.length;
      const copy = { id: "copy", sources: copyOf(text, answers[outsider]) };
      const { pairs } = compareWork([...honest.toSpliced(outsider, 1), copy]);
      return pairs.findIndex(({ left, right }) => left === `${number}` && right === copy.id);
    });
    const found = ranks.filter((rank) => rank >= 0);
    const above = found.reduce((sum, rank) => sum + rank, 0);
    yield {
      work: `Copies that are ${disguise}`,
      measured: `${found.length} of ${answers.length} found; other pairs above them: ${above} in all`,
    };
  }

  const large = Array.from({ length: LARGE_CLASS }, (_, number): Work => {
    const [own, other] = [number, Math.floor(number / answers.length)].map(
      (at) => answers[at % answers.length],
    );
    return { id: `${number}`, sources: inFiles(halfRewritten(own, other, number)) };
  });
  yield under(
    `Comparing ${LARGE_CLASS} mixtures of those answers`,
    milliseconds(() => compareWork(large)) / 1000,
    60,
    "s",
  );
}
