// A program with its names, texts, comments and layout taken away.
// The parsers are not used: work that does not parse must be compared too, and a tree would tell apart what only braces change.
import { LANGUAGES, languageOfFile } from "../languages.ts";
import type { SourceFile } from "../program.ts";

export interface Token {
  readonly text: string;
  readonly file: string;
  readonly line: number;
}

const wordsOf = (text: string) => new Set(text.split(/\s+/));
/** Every other word is taken for a name, such as `in` for a Scanner in Java. */
const PYTHON_WORDS = wordsOf(
  "and break class continue def elif else except False for if import in None not or return True try while",
);
const OTHER_WORDS = wordsOf(
  `bool boolean break case catch char class continue default do double else enum false float for function if int
  long new null return struct switch throw true try void while`,
);

const TOKEN = String.raw`(?<word>[\p{L}_$][\p{L}\p{N}_$]*)|(?<quoted>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\d+|\S`;
const PYTHON = new RegExp(String.raw`(?<skipped>#.*|^[ \t]*(?:"""[^]*?"""|'''[^]*?'''))|${TOKEN}`, "gmu");
const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|(?![^]))`;
const HEADER = String.raw`\b(?:package|import)\s[\w\s.*]{1,200};|^#include.*`;
/** What can be added or dropped with no thought. */
const DECORATION = String.raw`[{};]|\bthis\.|\b(?:public|private|protected|static|final|const|let|var)\b`;
const OTHERS = new RegExp(`(?<skipped>${COMMENT}|${HEADER}|${DECORATION})|${TOKEN}`, "gmu");

export function* tokensOf({ path, text }: SourceFile): Iterable<Token> {
  const language = languageOfFile(path);
  const [pattern, keywords] =
    language && LANGUAGES[language].lineComment === "#" ? [PYTHON, PYTHON_WORDS] : [OTHERS, OTHER_WORDS];
  let [line, lineEnd] = [1, text.indexOf("\n")];
  for (const { 0: token, index, groups = {} } of text.matchAll(pattern)) {
    if (groups.skipped) continue;
    for (; lineEnd >= 0 && lineEnd < index; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    const isName = groups.word && !keywords.has(token);
    yield { text: isName ? "name" : groups.quoted ? "text" : token, file: path, line };
  }
}
