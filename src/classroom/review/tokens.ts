import { parser } from "@lezer/java";

const COMMENT = /Comment$/;
const NAME = /^(Identifier|TypeName|Definition|Label)$/;
const LITERAL = /Literal$|^TextBlock$/;

/**
 * A Java source without its comments and layout, and with `name` for each name. Literals stay as they are written.
 * It also serves for source that does not parse.
 */
export function javaTokens(text: string): string[] {
  const tokens: string[] = [];
  let done = 0;
  // The tree has no nodes for some signs, such as `->`.
  const takeSignsUpTo = (end: number) => tokens.push(...(text.slice(done, end).match(/\S+/g) ?? []));
  parser.parse(text).iterate({
    enter({ name, from, to, node }) {
      if (node.firstChild && (name === "ClassLiteral" || !LITERAL.test(name))) return true;
      if (name === "Program" || from === to) return false;
      takeSignsUpTo(from);
      if (!COMMENT.test(name)) tokens.push(NAME.test(name) ? "name" : text.slice(from, to));
      done = to;
      return false;
    },
  });
  takeSignsUpTo(text.length);
  return tokens;
}
