// Beginners mix their definitions with their main program. This tells the two apart, for any scripting language.

/** A statement at the top level of a file. */
export interface Statement {
  readonly from: number;
  readonly to: number;
  /** A definition or an import, which always stays; the block under a guard such as `__name__`; or anything else. */
  readonly kind: "definition" | "main" | "other";
  readonly declares: readonly string[];
  /** The variables whose contents it changes, as `prices["tea"] = 2` does. */
  readonly changes: readonly string[];
  /** The names from outside that it uses, also in the bodies of its functions. */
  readonly uses: readonly string[];
  /** The names that it uses at once, and the functions and methods that it calls at once. */
  readonly usesNow: readonly string[];
  readonly calls: readonly string[];
  /** What takes its place when it is left out. */
  readonly standIn?: string;
}

export interface Outline {
  readonly statements: readonly Statement[];
  /** What each function and method calls. A constructor goes by the name of its class. */
  readonly functions: readonly { readonly name: string; readonly calls: readonly string[] }[];
}

/** Stands among the calls for any way of reading the input. */
export const READS_INPUT = "reads input";

/** A bare call of a function with such a name fills the program's variables, and is not its main program. */
const SETS_UP = /^_?(init|set_?up|load|build|fill|populate|prepare)/i;

export const declaredIn = ({ statements }: Outline) =>
  new Set(statements.flatMap(({ kind, declares }) => (kind === "main" ? [] : declares)));

/** The names that the statements use and do not declare. */
export function freeNames(outline: Outline): string[] {
  const own = declaredIn(outline);
  return [...new Set(outline.statements.flatMap(({ uses }) => uses))].filter((name) => !own.has(name));
}

/** The functions that run the main program or read the input, directly or through others. */
export function interactiveIn(outlines: readonly Outline[]): Set<string> {
  const functions = outlines.flatMap((outline) => outline.functions);
  const found = new Set([READS_INPUT, "main"]);
  for (const callee of found)
    for (const { name, calls } of functions) if (calls.includes(callee)) found.add(name);
  return found;
}

/** The text with only its definitions, and the statements that set up what is wanted. Every line keeps its number. */
export function withoutMain(
  text: string,
  outline: Outline,
  wanted: readonly string[],
  interactive: ReadonlySet<string>,
): string {
  const harmless = harmlessIn(outline, interactive);
  const kept = new Set(harmless.filter(({ kind }) => kind === "definition"));
  const needed = new Set([...wanted, ...[...kept].flatMap(({ usesNow }) => usesNow)]);
  for (const name of needed) {
    for (const statement of harmless) {
      if (![...statement.declares, ...statement.changes].includes(name) && !fills(statement, name, outline))
        continue;
      kept.add(statement);
      for (const used of statement.uses) needed.add(used);
    }
  }
  return outline.statements
    .filter((statement) => !kept.has(statement))
    .reduceRight(
      (rest, { from, to, standIn = "" }) =>
        rest.slice(0, from) + standIn + rest.slice(from, to).replace(/[^\n]/g, "") + rest.slice(to),
      text,
    );
}

function fills({ kind, declares, calls }: Statement, variable: string, { statements }: Outline): boolean {
  if (kind !== "other" || declares.length > 0 || calls.length !== 1 || !SETS_UP.test(calls[0])) return false;
  const isVariable = statements.some((one) => one.kind === "other" && one.declares.includes(variable));
  const helper = statements.find((one) => one.declares.includes(calls[0]));
  return isVariable && (helper?.uses ?? []).includes(variable);
}

/** The statements that can run without starting the main program. */
function harmlessIn({ statements }: Outline, interactive: ReadonlySet<string>): Statement[] {
  const [declared, lost] = [new Set<string>(), new Set<string>()];
  let hasStarted = false;
  return statements.filter(({ kind, declares, changes, usesNow, calls }) => {
    const starts =
      kind === "other" &&
      (calls.some((name) => interactive.has(name)) || usesNow.some((name) => lost.has(name)));
    const isChange = changes.length > 0 || declares.some((name) => declared.has(name));
    const isHarmless = kind === "definition" || (kind === "other" && !starts && !(hasStarted && isChange));
    hasStarted ||= starts;
    for (const name of declares) {
      if (isHarmless) {
        declared.add(name);
        lost.delete(name);
      } else if (!declared.has(name)) lost.add(name);
    }
    return isHarmless;
  });
}
