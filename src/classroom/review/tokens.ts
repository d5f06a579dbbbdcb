import { isName, parseJava } from "./syntax.ts";

/**
 * A Java source without its comments and layout, and with `name` for each name. Literals stay as they are written.
 * It also serves for source that does not parse.
 */
export const javaTokens = (text: string) =>
  parseJava({ path: "", text }).tokens.map((token) => (isName(token) ? "name" : token.text));
