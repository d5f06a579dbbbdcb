// Whether a crash of Python or JavaScript may come from a feature that the installed version does not have yet.
import type { SourceFile } from "../program.ts";
import { errorLine } from "./causes.ts";
import { isMisspelling } from "./misspelling.ts";

/** The student's files, and questions about their text. */
interface Work {
  has(pattern: string): boolean;
  /** Whether it is one of their modules or classes. */
  owns(name: string): boolean;
  /** The names that their JavaScript declares. */
  readonly declared: readonly string[];
}

export function mayNeedNewerVersion(errorOutput: string, sources: readonly SourceFile[]): boolean {
  const error = errorLine(errorOutput) ?? "";
  if (!/^\w*Error\b/.test(error)) return false;
  const code = sources.map(({ text }) => text).join("\n");
  const has = (pattern: string) => new RegExp(pattern).test(code);
  const owns = (name: string) =>
    sources.some(({ path }) => path.split(/[/.]/).includes(name)) || has(`\\bclass +${name}\\b`);
  const declared = code.match(/(?<=\b(?:class|function|const|let|var) )\w+/g) ?? [];
  const work = { has, owns, declared };
  return (
    lacksPythonName(error, work) ||
    lacksPythonKeyword(error, work) ||
    isInAnnotation(error, errorOutput) ||
    lacksMethod(error, work) ||
    lacksGlobal(error, work) ||
    lacksExport(error, work)
  );
}

/** What Python says when its own library lacks something. The group is the module or the type. */
const LACKS_PYTHON_NAME = [
  /^ImportError: cannot import name '\w+' from '(\w+)/,
  /^AttributeError: (?:module|type object) '(\w+)[\w.]*' has no attribute/,
  /^AttributeError: '(str|int|float|bytes|\w*Path)' object has no attribute/,
  /^TypeError: unsupported operand type\(s\) for \|: '(type)'/,
  /^TypeError: '(type)' object is not subscriptable/,
];

function lacksPythonName(error: string, work: Work): boolean {
  const owner = LACKS_PYTHON_NAME.map((pattern) => pattern.exec(error)?.[1]).find(Boolean);
  if (owner === undefined || work.owns(owner)) return false;
  // Python also suggests names that are only alike, such as `normalvariate` for `binomialvariate`.
  const [, name, meant] = /(?:attribute|name) '(\w+)'.*Did you mean: '([a-z]\w*)'/i.exec(error) ?? [];
  return !meant || !(meant.startsWith(name) || isMisspelling(name, [meant]));
}

function lacksPythonKeyword(error: string, { has, owns }: Work): boolean {
  const [, owner, name] =
    /^TypeError: (?:(\w+)\.)?(\w+)\(\) (?:takes no|got an unexpected) keyword (?!.*Did you mean)/.exec(
      error,
    ) ?? [];
  return !!name && has(`\\b${name}\\(`) && !has(`\\bdef +${name}\\b`) && !owns(owner ?? name);
}

/** Since Python 3.14, an annotation may name what is not defined yet. The traceback quotes its line. */
function isInAnnotation(error: string, errorOutput: string): boolean {
  const name = /^NameError: name '(\w+)'/.exec(error)?.[1];
  const before = String.raw`(?:(?:async )?def \w+\((?:.*\w:|.*->)|(?!else|try|except|finally)\w+:)`;
  const inAnnotation = new RegExp(String.raw`^ +${before}[\w.,|[\] ]*\b${name}\b(?!\()`, "m");
  return !!name && inAnnotation.test(errorOutput.slice(-1000));
}

/** A program is run by the same engine as the marker, so the marker's own objects tell what it has. */
const BUILT_IN_MEMBERS = [Object, Array, String, Number, Map, Set, RegExp, Promise]
  .flatMap((type): object[] => [type, type.prototype])
  .concat(Math, JSON)
  .flatMap((owner) => Object.getOwnPropertyNames(owner));
const MAKES_ITERATOR = String.raw`\.(keys|values|entries)\(\)|\bmatchAll\b|\byield\b|\bSymbol\.iterator\b`;

/** The message names the variable and not its type, so the call is excused unless it is surely a mistake. */
function lacksMethod(error: string, { has, owns, declared }: Work): boolean {
  const [, owner, name] = /^TypeError: (.+)\.(\w+) is not a function/.exec(error) ?? [];
  if (!name || owner === "console" || owner === "this") return false;
  const isKnown = BUILT_IN_MEMBERS.includes(name);
  // Iterators are gaining the methods of arrays.
  if (name in Array.prototype && has(MAKES_ITERATOR)) return has(`\\.${name}\\(`);
  if (!isKnown && isMisspelling(name, BUILT_IN_MEMBERS)) return false;
  if (/^[A-Z]\w*$/.test(owner)) return owner in globalThis && !owns(owner);
  // A call that is not in their files is that of the teacher's test.
  if (isKnown || !has(`\\.${name}\\(`)) return false;
  const variable = /\w+$/.exec(owner)?.[0];
  const ownObject = `new +(?:${declared.join("|")})\\(`;
  return variable
    ? !has(`\\b${variable} *= *(?:${ownObject}|\\{|require\\(["']\\.)`)
    : !has(`${ownObject}[^()\\n]*\\)\\.${name}\\(`);
}

/** Such as `Temporal`. */
function lacksGlobal(error: string, { has, declared }: Work): boolean {
  const name = /^ReferenceError: ([A-Z][a-z]\w*) is not defined/.exec(error)?.[1];
  if (!name || !has(`\\b${name}\\.\\w|\\bnew +${name}\\b`)) return false;
  return !isMisspelling(name, [...declared, ...Object.getOwnPropertyNames(globalThis)]);
}

/** One of Node's own modules, or a function of one. */
function lacksExport(error: string, { has }: Work): boolean {
  if (/ERR_UNKNOWN_BUILTIN_MODULE|^SyntaxError: The requested module '\w.*' does not provide/.test(error))
    return true;
  const name = /^TypeError: (\w+) is not a function/.exec(error)?.[1];
  return !!name && has(`\\b${name}\\b[\\w\\s,]*\\} *= *require\\(["']\\w`);
}
