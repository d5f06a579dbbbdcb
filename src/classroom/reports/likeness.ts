import type { SourceFile } from "../program.ts";

/** Shorter programs are alike by chance. */
const FEWEST_TOKENS = 150;

/** Of all five languages. Every other word is taken for a name. */
const KEYWORDS = new Set(
  `and bool boolean break case catch char class const continue def default do double elif else enum except false False
  float for function if import in int let long new None not null or private public return static struct switch this
  throw true True try var void while`.split(/\s+/),
);

const TOKEN = String.raw`([\p{L}_$][\p{L}\p{N}_$]*)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d+|\S`;
const PYTHON = new RegExp(String.raw`(#.*|^[ \t]*(?:"""[^]*?"""|'''[^]*?'''))|${TOKEN}`, "gmu");
const OTHERS = new RegExp(
  String.raw`(//.*|/\*[^]*?(?:\*/|(?![^]))|^package .*?;|^#include ".*")|${TOKEN}`,
  "gmu",
);

/**
 * A text that is the same for programs that differ only in names, comments, layout and the order of their files.
 * It uses no parser, since a whole class is read again each time that its pages are written.
 */
export function likenessOf(sources: readonly SourceFile[]): string | undefined {
  const files = sources.map(({ path, text }) => {
    const tokens: string[] = [];
    for (const [token, ignored, word] of text.matchAll(/\.pyw?$/i.test(path) ? PYTHON : OTHERS)) {
      if (!ignored) tokens.push(word && !KEYWORDS.has(word) ? "n" : token);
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
