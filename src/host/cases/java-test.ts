// Writes the Java class that holds one case's code, with the student's classes and static methods in scope.
import { filesUsedBy, type Outline } from "../languages/support/java-outline.ts";
import { allMatches, type Source, withAllUsed, withoutProse } from "../submission/sources.ts";
import { bestFit, replaceInCode, type Work } from "./harness.ts";

const IMPORT = /^[ \t]*import\s[^;\n]*;/gm;
const METHOD =
  /(?<!\b(?:new|return|else|throw))(?<=[\w\]>])\s+([\p{L}_$][\p{L}\w$]*)\s*\([^()]*\)\s*(?:\{|throws\b)/gu;
/** A call with nothing before it, and not the head of a method. */
const BARE_CALL =
  /(?<![\p{L}\w$.]|\.\s+|\bnew\s+)[\p{L}_$][\p{L}\w$]*(?=\s*\((?![^()]*\)\s*(?:\{|throws\b)))/gu;

export type Test = ReturnType<typeof testOf>;

/** The class for one snippet. It is in the package of the file that fits it best, and keeps its line numbers. */
export function testOf(code: string, name: string, work: Work, all: readonly Outline[]) {
  const { bare } = withoutProse(code, "java");
  const called = new Set(bare.match(BARE_CALL));
  const mentions = (type: string) => bare.split(/[^\p{L}\w$]+/u).includes(type);
  const outline = (source: Source) => all.filter((file) => file.source === source)[0];
  const namesFor = (source: Source) => [
    ...outline(source)
      .types.map((type) => type.name)
      .filter(mentions),
    // They count twice, since only the methods of the chosen file can be called by their bare names.
    ...[...new Set(allMatches(source.bare, METHOD))].flatMap((method) =>
      called.has(method) ? [method, method] : [],
    ),
  ];
  const { home: source, rivals } = bestFit(work, namesFor);
  const home = outline(source);
  const asFile = { ...home, bare, types: [] };
  // The test may use the classes of any package without importing them.
  const everywhere = { ...asFile, bare: `${bare} ${all.map(({ prefix }) => `${prefix}*;`).join(" ")}` };
  const direct = [home, ...filesUsedBy(everywhere, new Set([home]), all)];
  const files = [
    ...new Set(
      direct.flatMap((file) =>
        withAllUsed(file, (part, seen) => filesUsedBy(part, new Set([...seen, ...direct]), all)),
      ),
    ),
  ];
  const imports = direct.flatMap(({ prefix, types }) =>
    prefix === home.prefix || prefix === ""
      ? []
      : types.filter((type) => mentions(type.name)).map((type) => `import ${prefix}${type.name};`),
  );
  const qualified = replaceInCode(
    { text: code, bare },
    BARE_CALL,
    (method) => ownerOf(method, home) + method,
  );
  const head = [
    home.prefix && `package ${home.prefix.slice(0, -1)};`,
    ...["import java.util.*;", "import java.io.*;", ...imports, ...(code.match(IMPORT) ?? [])],
    `class ${name} { public static void main(String[] args) throws Throwable {`,
  ];
  // Two classes that a test uses together are no rivals.
  const isVersion = (rival: Source) => !files.includes(outline(rival));
  const text = `${head.join(" ")} ${qualified.replace(IMPORT, "")}\n} }\n`;
  return { name, code, text, home, files, rivals: rivals.filter(isVersion) };
}

/** The class and a dot, if the file declares the method. */
function ownerOf(method: string, { bare, types }: Outline): string {
  const declared = [...bare.matchAll(METHOD)].find(([, name]) => name === method);
  if (!declared) return "";
  const before = allMatches(
    bare.slice(0, declared.index),
    /\b(?:class|interface|enum|record)\s+([\p{L}\w$]+)/gu,
  );
  const owner = before.findLast((name) => types.some((type) => type.name === name));
  return owner ? `${owner}.` : "";
}
