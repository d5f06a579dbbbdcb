import { firstOfEach } from "../../core/groups.ts";
import { classAround, type Declarations } from "./declarations.ts";
import { BANNABLE, type Feature, type JavaFeature, type ReviewFinding } from "./review.ts";
import {
  ancestorsOf,
  argumentsOf,
  childOf,
  findingAt,
  importsOf,
  nameOf,
  receiverOf,
  type Syntax,
  textOf,
} from "./syntax.ts";

/** What is there, for a node that uses the feature. */
type Detector = (node: Syntax, own: Declarations) => string | false | undefined;

const COLLECTION =
  /^((Array|Linked|CopyOnWriteArray)?List|(Hash|LinkedHash|Tree|Enum|Sorted|Navigable|ConcurrentHash)?(Map|Set)|(Array)?Deque|(Priority)?Queue|Collections?|Arrays|Vector|Stack|Hashtable|BitSet|Properties)$/;
const GIVES_ARRAY = /^(split|toCharArray|toChars|getBytes|toArray)$/;
const TAKES_FORMAT = /^(String|PrintStream|PrintWriter|Formatter|MessageFormat|Console)$/;
const HOMES = new Map([
  ["format", "java.lang.String"],
  ["join", "java.lang.String"],
  ["asList", "java.util.Arrays"],
]);
const LIBRARY_INTERFACE =
  /^(Runnable|Comparator|Comparable|Iterator|Iterable|Supplier|Consumer|Function|Predicate)$/;

/** Java gives `main` its array, whether the program wants one or not. */
function isForMain(node: Syntax): boolean {
  const list = ancestorsOf(node).find(({ kind }) => kind === "FormalParameters" || kind === "ArgumentList");
  return nameOf(list?.parent) === "main" && /^\((final|new)?(java\.lang\.)?String/.test(textOf(list));
}

/** The name of the method called, unless it is, or may be, one of the program's own. */
function libraryCall(node: Syntax, own: Declarations): string {
  if (node.kind !== "MethodInvocation") return "";
  const [name, receiver] = [nameOf(node), receiverOf(node)];
  if (!/^(split|to(\w*Array|Chars|List)|getBytes|values|printf|format(ted)?|join|hash|of)$/.test(name))
    return "";
  if (!own.methods.has(name)) return name;
  const type = receiver ? own.typeOf(receiver) : "";
  return type === "" || own.classes.has(type) ? "" : name;
}

/** The library's class from which a static import brings the method. */
function importedFrom(call: Syntax): string {
  const home = HOMES.get(nameOf(call));
  const imports = [`${home}.${nameOf(call)}`, `${home}.*`];
  return home && importsOf(call.file).some((name) => imports.includes(name)) ? home.replace(/^.*\./, "") : "";
}

function receiverType(call: Syntax, own: Declarations): string {
  const receiver = receiverOf(call);
  if (!receiver) return own.methods.has(nameOf(call)) ? "" : importedFrom(call);
  return textOf(receiver) === "out" && !own.variableOf(receiver) ? "PrintStream" : own.typeOf(receiver);
}

/** A class that the program does not import from Java's library is its own, perhaps in a file that was not read. */
function isCollection(name: string, node: Syntax, own: Declarations): boolean {
  if (!COLLECTION.test(name) || own.classes.has(name)) return false;
  const fromLibrary = new RegExp(String.raw`^java\.util\.(concurrent\.)?(\*|${name})`);
  return [...importsOf(node.file), textOf(node.parent)].some((text) => fromLibrary.test(text));
}

const arrays: Detector = (node, own) => {
  if (node.kind === "Dimension") return !isForMain(node) && "This is an array.";
  if (node.kind === "TypeName") return isCollection(textOf(node), node, own) && collection(textOf(node));
  if (node.kind !== "MethodInvocation") return false;
  const type = receiverType(node, own);
  const receiver = receiverOf(node);
  const isStatic = receiver && textOf(receiver).endsWith(type) && !own.variableOf(receiver);
  if (isStatic && isCollection(type, receiver, own)) return collection(type);
  if (!receiver && type === "Arrays") return collection(type);
  const name = libraryCall(node, own);
  if (name === "toList") return "toList() gives a collection, which counts as an array.";
  const owner = receiver ? own.classes.get(type)?.[0] : classAround(node);
  const isOfEnum = name === "values" && owner?.kind === "EnumDeclaration";
  return (GIVES_ARRAY.test(name) || isOfEnum) && `${name}() gives an array.`;
};

const collection = (name: string) =>
  /^(Arrays|Collections)$/.test(name)
    ? `${name} works on arrays or collections.`
    : `${name} is a collection, which counts as an array.`;

/** The type from which `new Type() { … }` makes a class, and whether that is an interface. */
function anonymousBase(node: Syntax, own: Declarations) {
  if (node.kind !== "ObjectCreationExpression" || !childOf(node, "ClassBody")) return undefined;
  const name = own.typeOf(node);
  const declared = own.classes.get(name)?.[0];
  const isInterface = declared ? declared.kind === "InterfaceDeclaration" : LIBRARY_INTERFACE.test(name);
  return { name, isInterface };
}

const inheritance: Detector = (node, own) => {
  const anonymous = anonymousBase(node, own);
  if (anonymous) return !anonymous.isInterface && `This makes an anonymous subclass of ${anonymous.name}.`;
  const base = node.kind === "Superclass" && textOf(node.children[1]);
  return base && !/^(java\.lang\.)?Object$/.test(base) && `${nameOf(node.parent)} inherits from ${base}.`;
};

const exceptions: Detector = ({ kind }) => {
  if (kind === "ThrowStatement") return "This throws an exception.";
  if (kind === "Throws") return "throws passes an exception on.";
  return /^Try\w*Statement$/.test(kind) && "try is for handling exceptions.";
};

const varargs: Detector = (node, own) => {
  if (node.kind === "SpreadParameter")
    return !isForMain(node) && "The three dots make this parameter varargs.";
  const name = libraryCall(node, own);
  if (name === "") return false;
  const type = receiverType(node, own);
  const isStream = /^(Int)?Stream$/.test(type) && !own.classes.has(type);
  const isVarargs =
    name === "printf" ||
    name === "formatted" ||
    (name === "format" && TAKES_FORMAT.test(type)) ||
    (name === "join" && type === "String" && argumentsOf(node).length > 2) ||
    (name === "of" && isStream && argumentsOf(node).length > 1) ||
    (name === "hash" && type === "Objects");
  return isVarargs && `${name}() takes any number of arguments, which is varargs.`;
};

const interfaces: Detector = (node, own) => {
  if (node.kind === "InterfaceDeclaration") return `${nameOf(node)} is an interface.`;
  if (node.kind === "SuperInterfaces") return `${nameOf(node.parent)} implements an interface.`;
  if (node.kind === "LambdaExpression") return "A lambda (->) implements an interface.";
  if (node.kind === "MethodReference") return "A method reference (::) implements an interface.";
  return (
    anonymousBase(node, own)?.isInterface && "This makes an anonymous class that implements an interface."
  );
};

const generics: Detector = ({ kind }) =>
  /^Type(Arguments|Parameters)$/.test(kind) && "A type in angle brackets uses generics.";

const FEATURES: Record<JavaFeature, readonly [Detector, advice: string]> = {
  arrays: [
    arrays,
    "Arrays are banned: keep each thing in a field of its own, or read a String with charAt().",
  ],
  inheritance: [inheritance, "Inheritance is banned: give the class a field that holds the other object."],
  exceptions: [exceptions, "Exceptions are banned: check first with an if, for example with hasNextInt()."],
  varargs: [varargs, "Varargs are banned: join text with +, and name each parameter."],
  interfaces: [interfaces, "Interfaces are banned: call an ordinary method of an ordinary class."],
  generics: [generics, "Generics are banned: use the class that you mean directly."],
};

/**
 * At most one finding for a feature on a line. An import alone uses nothing. `unsure` has the words of files that do not
 * parse, any of which may name a method or a class of the program's own.
 */
export function findBanned(
  own: Declarations,
  banned: readonly Feature[],
  unsure = new Set<string>(),
): ReviewFinding[] {
  return BANNABLE.filter((feature) => banned.includes(feature)).flatMap((feature) => {
    const [detect, advice] = FEATURES[feature];
    const findings = own.nodes.flatMap((node) => {
      const found = detect(node, own);
      if (!found) return [];
      // A chain of calls starts lines above the method's name, and a class at its annotation.
      const place = childOf(node, "MethodName") ?? childOf(node, "Definition") ?? node;
      if (/^(MethodName|TypeName)$/.test(place.kind) && unsure.has(textOf(place))) return [];
      return findingAt(place, feature, `${found} ${advice}`);
    });
    return firstOfEach(findings, ({ line, file }) => `${line} ${file}`);
  });
}
