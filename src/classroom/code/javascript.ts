// How a test's code is joined to a JavaScript program, which may be a script or a module and need export nothing.
import { type AnyNode, type Options, type Pattern, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { ScriptLanguage } from "./script-language.ts";
import { type Outline, READS_INPUT, type Statement } from "./top-level.ts";

const GUARD = /^if\s*\(.*(require\.main|import\.meta|module\.parent)/;
const READS =
  /^[\w.$]*\b(question|prompt|readSync|getline)\(|^[\w.$]*\breadFileSync\(\s*(0|.\/dev\/stdin|process\.stdin)|^[\w.$]*\.(on|once)\(\s*.(line|data|readable)\b/;

/** A node, and those around it from the outside in. */
type Place = { readonly node: AnyNode; readonly around: readonly AnyNode[] };

export const javascript: ScriptLanguage = {
  outline,
  join({ text }, code, borrowed, missing) {
    const exported = EXPORTS_ANYWHERE.test(text) ? missing.filter((name) => isExported(name, text)) : [];
    const opening = [
      ...borrowed.map(({ path }) => `await import(${JSON.stringify(`./${path.replace(/^.*\//, "")}`)});`),
      ...exported.map((name) => `const ${name} = module.exports.${name} ?? module.exports;`),
      "console.troveBegin();",
    ];
    return `${text}\n;(async () => { ${opening.join(" ")} {\n${code}\n} })();\n`;
  },
  lend: (text, names) => (names.length > 0 ? `${text}\n;Object.assign(globalThis, { ${names} });\n` : text),
  hideTest: (errors, isOfTest) =>
    errors.replace(/^.*?([^\s(]+\.[cm]?js):(\d+).*\n/gm, (place, file, line) =>
      isOfTest(file, Number(line)) ? "" : place,
    ),
};

const EXPORTS_ANYWHERE = /^\s*(module\.)?exports\b/m;
/** As in `exports.area = …` or `module.exports = { area() {…} }`, which declare no name. */
const isExported = (name: string, text: string) =>
  new RegExp(
    String.raw`exports\.${name}\s*=|exports\s*=\s*((function|class)\s+${name}\b|\{([\s\S]*,)?\s*${name}\s*[(:])`,
  ).test(text);

function parseEither(text: string): Program | undefined {
  for (const sourceType of ["commonjs", "module"] satisfies Options["sourceType"][]) {
    try {
      return parse(text, { ecmaVersion: "latest", sourceType });
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}

/** A file that does not parse has no statements, so it runs as it is and reports its own mistake. */
function outline(text: string): Outline {
  const statements = (parseEither(text)?.body ?? []).map((node) => ({ node, places: placesIn(node) }));
  return {
    statements: statements.map(({ node, places }) => statementOf(text, node, places)),
    functions: statements.flatMap(({ places }) =>
      places
        .filter(({ node }) => isFunction(node))
        .map((place) => ({ name: nameOf(place), calls: callsIn(text, placesIn(place.node)) })),
    ),
  };
}

function placesIn(top: AnyNode): Place[] {
  const places: Place[] = [];
  fullAncestor(top, (node, _, around) => void places.push({ node, around: around.slice(0, -1) }));
  return places;
}

const isFunction = ({ type }: AnyNode) => type.includes("Function");
const lastName = (node?: AnyNode | null): string =>
  node?.type === "MemberExpression" ? lastName(node.property) : node?.type === "Identifier" ? node.name : "";
const firstName = (node?: AnyNode): string =>
  node?.type === "MemberExpression" ? firstName(node.object) : lastName(node);

function nameOf({ node, around }: Place): string {
  const parent = around.at(-1);
  if (node.type === "FunctionDeclaration") return lastName(node.id);
  if (parent?.type === "VariableDeclarator") return lastName(parent.id);
  if (parent?.type === "MethodDefinition" && parent.kind === "constructor")
    return lastName(around.findLast((outer) => outer.type === "ClassDeclaration")?.id);
  return parent && "key" in parent ? lastName(parent.key) : "";
}

function namesIn(pattern?: Pattern | null): string[] {
  if (pattern?.type === "Identifier") return [pattern.name];
  if (pattern?.type === "ArrayPattern") return pattern.elements.flatMap(namesIn);
  if (pattern?.type === "ObjectPattern")
    return pattern.properties.flatMap((part) => namesIn(part.type === "Property" ? part.value : part));
  if (pattern?.type === "RestElement") return namesIn(pattern.argument);
  return pattern?.type === "AssignmentPattern" ? namesIn(pattern.left) : [];
}

function declaredBy(node: AnyNode): string[] {
  if (/^(Variable)Declarator$|^(Function|Class)Declaration$/.test(node.type) && "id" in node)
    return namesIn(node.id);
  return node.type === "ImportDeclaration" ? node.specifiers.map(({ local }) => local.name) : [];
}

function changedBy(node: AnyNode): string[] {
  if (node.type === "AssignmentExpression") return [firstName(node.left)];
  if (node.type === "UpdateExpression") return [firstName(node.argument)];
  if (node.type !== "ExpressionStatement" || node.expression.type !== "CallExpression") return [];
  const { callee, arguments: given } = node.expression;
  if (callee.type !== "MemberExpression" || /^(console|process)$/.test(firstName(callee))) return [];
  return [firstName(firstName(callee) === "Object" ? given[0] : callee)];
}

function callsIn(text: string, places: readonly Place[]): string[] {
  return places.flatMap(({ node }) => {
    if (node.type === "ForOfStatement" && node.await) return READS_INPUT;
    if (node.type !== "CallExpression" && node.type !== "NewExpression") return [];
    return READS.test(text.slice(node.start, node.end)) ? READS_INPUT : lastName(node.callee);
  });
}

function statementOf(text: string, top: AnyNode, places: readonly Place[]): Statement {
  const source = text.slice(top.start, top.end);
  const now = places.filter(({ around }) => !around.some(isFunction));
  const locals = places.flatMap(({ node, around }) => {
    const scope = around.findLast((outer) => isFunction(outer) || /^(Block|For)/.test(outer.type));
    const own = "params" in node ? [{ scope: node, names: node.params.flatMap(namesIn) }] : [];
    return scope ? [...own, { scope, names: declaredBy(node) }] : own;
  });
  const isLocal = (name: string, { around }: Place) =>
    locals.some(({ scope, names }) => names.includes(name) && around.includes(scope));
  const usedIn = (some: readonly Place[]) =>
    some.flatMap((place) => {
      const { node, around } = place;
      const isUse = node.type === "Identifier" && !declaredBy(around.at(-1) ?? node).includes(node.name);
      return isUse && !isLocal(node.name, place) ? node.name : [];
    });
  const declares = now.flatMap((place) => declaredBy(place.node).filter((name) => !isLocal(name, place)));
  const changes = now.flatMap(({ node }) => changedBy(node));
  const inner = ("declaration" in top && top.declaration) || top;
  const isVariable = inner.type === "VariableDeclaration";
  const isKept =
    (!isVariable && top.type.endsWith("Declaration")) ||
    "directive" in top ||
    changes.some((name) => name === "exports" || name === "module");
  const listed =
    top.type === "ExportNamedDeclaration" ? top.specifiers.map(({ local }) => lastName(local)) : [];
  return {
    from: top.start,
    to: top.end,
    kind: GUARD.test(source) ? "main" : isKept ? "definition" : "other",
    declares,
    changes,
    uses: usedIn(places),
    usesNow: [...usedIn(now), ...listed],
    calls: callsIn(text, now),
    // An export may still name the variable, and the semicolon keeps the neighbours apart.
    standIn: isVariable && declares.length > 0 ? `;${inner === top ? "" : "export "}var ${declares};` : ";",
  };
}
