import { LANGUAGES, languageOfFile } from "../languages.ts";
import type { SourceFile } from "../program.ts";

/** Shorter programs are alike by chance. */
const FEWEST_TOKENS = 150;

const wordsOf = (text: string) => new Set(text.split(/\s+/));
/** Every other word is taken for a name, such as `in` for a Scanner in Java. */
const PYTHON_WORDS = wordsOf(
  "and break class continue def elif else except False for if import in None not or return True try while",
);
const OTHER_WORDS = wordsOf(
  `bool boolean break case catch char class const continue default do double else enum false float for function if int
  let long new null private public return static struct switch this throw true try var void while`,
);

const TOKEN = String.raw`([\p{L}_$][\p{L}\p{N}_$]*)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d+|\S`;
const PYTHON = new RegExp(String.raw`(#.*|^[ \t]*(?:"""[^]*?"""|'''[^]*?'''))|${TOKEN}`, "gmu");
const OTHERS = new RegExp(
  String.raw`(//.*|/\*[^]*?(?:\*/|(?![^]))|\b(?:package|import)\s[\w\s.*]{1,200};|^#include ".*"|[{}])|${TOKEN}`,
  "gmu",
);

/**
 * A text that is the same for programs that differ only in names, comments, layout, braces, imports and the order
 * of their files.
 * It uses no parser, since a whole class is read again each time that its pages are written.
 */
export function likenessOf(sources: readonly SourceFile[]): string | undefined {
  const files = sources.map(({ path, text }) => {
    const tokens: string[] = [];
    const language = languageOfFile(path);
    const [pattern, keywords] =
      language && LANGUAGES[language].lineComment === "#" ? [PYTHON, PYTHON_WORDS] : [OTHERS, OTHER_WORDS];
    for (const [token, ignored, word] of text.matchAll(pattern)) {
      if (!ignored) tokens.push(word && !keywords.has(word) ? "n" : token);
    }
    return tokens;
  });
  if (files.reduce((sum, { length }) => sum + length, 0) < FEWEST_TOKENS) return undefined;
  return files
    .map((tokens) => tokens.join(" "))
    .filter(Boolean)
    .sort()
    .join("\n");
}
