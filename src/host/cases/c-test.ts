// Writes the file that holds the cases' code, for the languages of `languages/c.ts`.
import { posix } from "node:path";
import { COMPILERS } from "../languages/c.ts";
import { type Source, withoutProse } from "../submission/sources.ts";
import type { Snippet } from "./harness.ts";

const DEFINITION = /\b(\w+)\s*\([^;{}()]*\)[\s\w]*\{|\b(?:struct|class)\s+(\w+)[^;()]*\{/g;
const INCLUDE_LINE = /^[ \t]*#[ \t]*include.*/gm;

export const wordsOf = (code: string) => new Set(withoutProse(code, "c").bare.match(/\w+/g));

/** The functions and types that the source defines, of those that the code names. */
export function namesFor({ bare }: Source, code: string): string[] {
  const words = wordsOf(code);
  const defined = new Set([...bare.matchAll(DEFINITION)].map(([, name, type]) => name ?? type));
  return [...defined].filter((name) => words.has(name) && !/^(if|for|while|switch|catch)$/.test(name));
}

export function testFile(
  home: Source,
  parts: readonly Source[],
  snippets: readonly Snippet[],
  language: keyof typeof COMPILERS,
): string {
  const { headers: usual, strict, opening, linkage } = COMPILERS[language].inCases;
  const all = snippets.map(({ code }) => code).join("\n");
  const isOwn = (name: string) =>
    name !== "" &&
    parts.some(
      (part) =>
        namesFor(part, name).length > 0 ||
        new RegExp(String.raw`(#\s*define\s+|\b(?:typedef|enum)\b[^;]*\b)${name}\b`).test(part.bare),
    );
  const headers = Object.entries(usual).filter(([, pattern]) => {
    const used = withoutProse(all, "c").bare.match(pattern);
    return used && !used.some(isOwn);
  });
  return [
    "#define main trove_own_main",
    `#include "${posix.join("..", home.path)}"`,
    "#undef main",
    ...headers.map(([name]) => `#include <${name}>`),
    ...(all.match(INCLUDE_LINE) ?? []),
    ...strict.map((warning) => `#pragma GCC diagnostic error "-W${warning}"`),
    '#pragma GCC diagnostic warning "-Wformat"',
    ...snippets.map(
      ({ code }, index) =>
        `#line 1 "test-${index}"\nstatic void trove_case_${index}(void) { ${opening} ${code.replace(INCLUDE_LINE, "")}\n}`,
    ),
    '#line 1 "tests"',
    "#define TROVE_CASE_TEXT(words) #words",
    '#define TROVE_CASE_SYMBOL(prefix) __asm__(TROVE_CASE_TEXT(prefix) "getenv")',
    // By the library's symbol, since its header would take names that the student may have used.
    `${linkage} char *trove_variable(const char *) TROVE_CASE_SYMBOL(__USER_LABEL_PREFIX__);`,
    "int main(void) {",
    '  const char *digit = trove_variable("TROVE_CASE");',
    "  int number = 0;",
    `  void (*cases[])(void) = {${snippets.map((_, index) => `trove_case_${index}`)}};`,
    "  for (; *digit; digit++) number = 10 * number + *digit - '0';",
    "  cases[number]();",
    "  return 0;",
    "}\n",
  ].join("\n");
}
