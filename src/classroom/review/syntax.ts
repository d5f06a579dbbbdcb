// Java source as a plain tree and a list of tokens, both without comments.
import { parser } from "@lezer/java";
import type { SourceFile } from "../program.ts";
import type { ReviewFinding, Rule } from "./review.ts";

export interface Syntax {
  /** The grammar's name for it: `IfStatement`, or the word or sign itself. */
  readonly kind: string;
  readonly file: JavaFile;
  readonly parent?: Syntax;
  readonly children: Syntax[];
  /** Its tokens in the file's list, from `start` up to but without `end`. */
  readonly start: number;
  end: number;
}

export interface Token {
  readonly text: string;
  readonly line: number;
  /** Where it starts in the file's text. */
  readonly offset: number;
  /** The innermost node around it. */
  readonly node: Syntax;
}

export interface JavaFile extends SourceFile {
  /** Each node comes before those inside it. */
  readonly nodes: Syntax[];
  readonly tokens: Token[];
  /** The first line that is not Java. */
  errorLine?: number;
}

/** The grammar reserves these everywhere, and Java only in a module's description: `int to` is fine. */
const MODULE_WORDS = /\b(?:to|with|uses|opens|exports|requires|provides|transitive)\b/g;
const TYPE_ARGUMENTS = /<(?:[\p{L}\w\s.,?[\]<>]|&(?!&)){1,300}>/gu;
const WHOLE_TOKEN = /^(TextBlock|TypeName|Identifier|Definition)$/;

/** The grammar takes the end of `List<List<Stone>>` for a shift. */
const withAnglesApart = (text: string) =>
  text.replace(TYPE_ARGUMENTS, (span) =>
    span.includes("<<") || span.split("<").length < span.split(">").length
      ? span
      : span.replace(/>(?=>)/g, "> "),
  );

/** Each may be left open, so that a broken file is still read in one pass. */
const QUOTED =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""(?:\\[\s\S]?|[^\\])*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

/** The grammar knows few of a text block's escapes. What it is shown in their place is just as long. */
const forGrammar = (text: string) =>
  text
    .replace(MODULE_WORDS, (word) => "_".repeat(word.length))
    .replace(QUOTED, (span) => (span.startsWith('"""') ? span.replace(/\\[\s\S]/g, "__") : span));

/** Takes text with LF line ends. */
export function parseJava({ path, text: written }: SourceFile): JavaFile {
  // Java allows the Ctrl-Z with which some editors end a file.
  const text = withAnglesApart(written.endsWith("\u001a") ? written.slice(0, -1) : written);
  const file: JavaFile = { path, text, nodes: [], tokens: [] };
  const open: Syntax[] = [];
  let [done, line] = [0, 1];

  function take(end: number, node?: Syntax): void {
    const taken = text.slice(done, end);
    if (node) file.tokens.push({ text: taken, line, offset: done, node });
    if (taken.includes("\n")) line += taken.split("\n").length - 1;
    done = end;
  }
  // The tree has no nodes for a few signs, such as `->`.
  function takeSigns(end: number): void {
    if (end <= done) return;
    for (const piece of text.slice(done, end).match(/\s+|\S+/g) ?? [])
      take(done + piece.length, piece.trim() ? open.at(-1) : undefined);
  }
  function close(): void {
    const node = open.pop();
    if (node) node.end = file.tokens.length;
  }

  parser.parse(forGrammar(text)).iterate({
    enter({ name, from, to, type, node: { firstChild } }) {
      takeSigns(from);
      if (type.isError) file.errorLine ??= file.tokens.at(-1)?.line ?? line;
      if (type.isSkipped) {
        take(to);
        return false;
      }
      const [parent, start] = [open.at(-1), file.tokens.length];
      const node: Syntax = { kind: name, file, parent, children: [], start, end: start };
      parent?.children.push(node);
      file.nodes.push(node);
      open.push(node);
      if (firstChild && !WHOLE_TOKEN.test(name)) return true;
      if (parent && to > from) take(to, node);
      close();
      return false;
    },
    leave({ to }) {
      takeSigns(to);
      close();
    },
  });
  return file;
}

export const tokensOf = ({ file, start, end }: Pick<Syntax, "file" | "start" | "end">) =>
  file.tokens.slice(start, end);

/** Without any white space between its tokens. */
export const textOf = (node?: Syntax) => (node ? tokensOf(node).map(({ text }) => text) : []).join("");

/** What a file imports: `java.util.*`, or `java.lang.System.out` for a static import. */
export const importsOf = ({ nodes }: JavaFile) =>
  nodes[0].children
    .filter(({ kind }) => kind === "ImportDeclaration")
    .map((node) => textOf(node).replace(/^import(static)?|;$/g, ""));

export const lineOf = ({ file, start }: Pick<Syntax, "file" | "start">) => file.tokens[start].line;
export const childOf = (node: Syntax | undefined, kind: string) =>
  node?.children.find((child) => child.kind === kind);

/** The name that a declaration gives, or that of the method which a call names. */
export const nameOf = (node?: Syntax) => textOf(childOf(node, "Definition") ?? childOf(node, "MethodName"));

/** From the nearest outwards. */
export function ancestorsOf(node: Syntax): Syntax[] {
  const around = [];
  for (let outer = node.parent; outer; outer = outer.parent) around.push(outer);
  return around;
}

export const contains = (outer: Syntax, inner: Syntax) =>
  outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;

export const isClass = ({ kind }: Syntax) => /^(Class|Enum|Record|Interface)Declaration$/.test(kind);
export const isMethod = ({ kind }: Syntax) => /^(Method|Constructor)Declaration$/.test(kind);
export const isStatic = (member?: Syntax) => childOf(childOf(member, "Modifiers"), "static") !== undefined;
export const isName = ({ node }: Token) => /^(Identifier|TypeName|Definition|Label)$/.test(node.kind);

/** The variable that an assignment sets, without `this.` or any other owner. */
export const assignedName = ({ children }: Syntax) => textOf(children[0]).replace(/^.*\./, "");

/** What stands before the dot of a call or a field. */
export const receiverOf = ({ children }: Syntax) => (children[1]?.kind === "." ? children[0] : undefined);

export const argumentsOf = (call: Syntax) =>
  childOf(call, "ArgumentList")?.children.filter(({ kind }) => !/^[(),]$/.test(kind)) ?? [];

export function findingAt(place: Pick<Syntax, "file" | "start">, rule: Rule, message: string): ReviewFinding {
  return { rule, file: place.file.path, line: lineOf(place), message };
}
