// Writes the C or C++ file that holds the cases' code.
import { posix } from "node:path";
import { type Source, withoutProse } from "../submission/sources.ts";
import type { Snippet } from "./harness.ts";

const DEFINITION = /\b(\w+)\s*\([^;{}()]*\)[\s\w]*\{|\b(?:struct|class)\s+(\w+)[^;()]*\{/g;
const INCLUDE_LINE = /^[ \t]*#[ \t]*include.*/gm;
/** Old C lets these pass, and the call would then give nonsense. */
const STRICT = ["implicit-function-declaration", "int-conversion", "incompatible-pointer-types"];
/** A header is included only for code that needs it, since it may hold a name that the student has taken. */
const HEADERS = {
  c: {
    "stdio.h": /\b(f?printf|puts|putchar|scanf|NULL)\b/g,
    "stdlib.h": /\b([mc]alloc|free|exit|abs)\b/g,
    "string.h": /\b(str(n?cmp|n?cpy|len|cat)|mem(set|cpy|cmp))\b/g,
    "stdbool.h": /\b(bool|true|false)\b/g,
    "math.h": /\b(fabs|sqrt|pow)\b/g,
  },
  "c++": {
    iostream: /^/g,
    cstdio: /\b(printf|puts)\b/g,
    string: /\bstring\b/g,
    vector: /\bvector\b/g,
    map: /\bmap\b/g,
    iomanip: /\b(setprecision|setw)\b/g,
    stdexcept: /\b(exception|\w+_(error|argument|range))\b/g,
  },
};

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
  language: keyof typeof HEADERS,
): string {
  const all = snippets.map(({ code }) => code).join("\n");
  const isOwn = (name: string) =>
    name !== "" &&
    parts.some(
      (part) =>
        namesFor(part, name).length > 0 ||
        new RegExp(String.raw`(#\s*define\s+|\b(?:typedef|enum)\b[^;]*\b)${name}\b`).test(part.bare),
    );
  const headers = Object.entries(HEADERS[language]).filter(([, pattern]) => {
    const used = withoutProse(all, "c").bare.match(pattern);
    return used && !used.some(isOwn);
  });
  const opening = language === "c++" ? "using namespace std;" : "";
  return [
    "#define main trove_own_main",
    `#include "${posix.join("..", home.path)}"`,
    "#undef main",
    ...headers.map(([name]) => `#include <${name}>`),
    ...(all.match(INCLUDE_LINE) ?? []),
    ...(language === "c" ? STRICT.map((warning) => `#pragma GCC diagnostic error "-W${warning}"`) : []),
    '#pragma GCC diagnostic warning "-Wformat"',
    ...snippets.map(
      ({ code }, index) =>
        `#line 1 "test-${index}"\nstatic void trove_case_${index}(void) { ${opening} ${code.replace(INCLUDE_LINE, "")}\n}`,
    ),
    '#line 1 "tests"',
    "#define TROVE_CASE_TEXT(words) #words",
    '#define TROVE_CASE_SYMBOL(prefix) __asm__(TROVE_CASE_TEXT(prefix) "getenv")',
    // By the library's symbol, since its header would take names that the student may have used.
    `${language === "c++" ? 'extern "C" ' : ""}char *trove_variable(const char *) TROVE_CASE_SYMBOL(__USER_LABEL_PREFIX__);`,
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
