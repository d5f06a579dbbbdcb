// Joins a test's code to a program in Python or JavaScript. The terminal and the workshop both run what this gives.
import type { SourceFile } from "../program.ts";
import type { ScriptLanguage } from "./script-language.ts";
import type { Scripting } from "./start.ts";
import { declaredIn, freeNames, interactiveIn, type Outline, withoutMain } from "./top-level.ts";

export interface Joined {
  /** The files to run in place of those given. */
  readonly files: readonly SourceFile[];
  hideTest(errors: string): string;
}

const LOADERS: Record<Scripting, () => Promise<ScriptLanguage>> = {
  python: async () => (await import("./python.ts")).python,
  javascript: async () => (await import("./javascript.ts")).javascript,
};

const folderOf = (path: string) => path.replace(/[^/]*$/, "");
const wordsOf = (text: string) => text.match(/[\p{L}\w$]+/gu) ?? [];

export type Joiner = Awaited<ReturnType<typeof joinerFor>>;

/** Parses each text once, however many tests there are. */
export async function joinerFor(name: Scripting) {
  const language = await LOADERS[name]();
  const outlines = new Map<string, Outline>();
  function outlineOf(text: string): Outline {
    const outline = outlines.get(text) ?? language.outline(text);
    outlines.set(text, outline);
    return outline;
  }
  const namesIn = (code: string) => freeNames(outlineOf(code));
  const declares = ({ text }: SourceFile, word: string) => declaredIn(outlineOf(text)).has(word);
  /** As against importing it. */
  const defines = ({ text }: SourceFile, word: string) =>
    outlineOf(text).statements.some(
      (one) =>
        one.declares.includes(word) &&
        (one.kind === "definition" || !language.builtIns?.test(word)) &&
        !/^(import|from)\b|\brequire\(/.test(text.slice(one.from, one.to).split("\n")[0]),
    );

  /** `all` holds `home`, the file that the code runs in. */
  function join(home: SourceFile, all: readonly SourceFile[], code: string): Joined {
    const names = namesIn(code);
    const wanted = names.filter((word) => !language.builtIns?.test(word));
    const others = all.filter(({ path }) => path !== home.path);
    const beside = others.filter(({ path }) => folderOf(path) === folderOf(home.path));
    const absent = names.filter((word) => !declares(home, word));
    const borrowed = absent.flatMap((word) => {
      const lender = beside.find((file) => defines(file, word));
      return lender ? { name: word, path: lender.path } : [];
    });
    const missing = absent.filter((word) => !borrowed.some((one) => one.name === word));
    const interactive = interactiveIn(all.map(({ text }) => outlineOf(text)));

    function trimmed({ path, text }: SourceFile): string {
      // Whatever imports the file may use any of its names.
      const stem = path.replace(/(\/(__init__|index))?\.\w+$/, "").replace(/^.*\//, "");
      const importsIt = (source: string) =>
        source.split("\n").some((line) => /\b(import|require|from)\b/.test(line) && line.includes(stem));
      const users = [code, ...all.flatMap((file) => (file.path === path ? [] : file.text))].filter(importsIt);
      return withoutMain(text, outlineOf(text), [...wanted, ...users.flatMap(wordsOf)], interactive);
    }
    const lent = ({ path }: SourceFile) => borrowed.flatMap((one) => (one.path === path ? one.name : []));
    const ownLines = home.text.split("\n").length;
    const isOfTest = (file: string, line: number) =>
      line > ownLines && file.endsWith(home.path.slice(folderOf(home.path).length));
    return {
      files: [
        { path: home.path, text: language.join({ ...home, text: trimmed(home) }, code, borrowed, missing) },
        ...others.map((file) => ({ path: file.path, text: language.lend(trimmed(file), lent(file)) })),
      ],
      hideTest: (errors) => language.hideTest(errors, isOfTest),
    };
  }

  /** Those of the names that the code uses which the file defines. */
  const namesFor = (file: SourceFile, code: string) => namesIn(code).filter((word) => defines(file, word));
  /** Whether the code gets a name from this file, which its home lacks. */
  const lends = (file: SourceFile, home: SourceFile, code: string) =>
    namesIn(code).some((word) => !declares(home, word) && defines(file, word));
  return { join, namesFor, lends };
}
