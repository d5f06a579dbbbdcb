import { classAround, type Declarations } from "./declarations.ts";
import type { ReviewFinding } from "./review.ts";
import {
  ancestorsOf,
  argumentsOf,
  assignedName,
  childOf,
  contains,
  findingAt,
  importsOf,
  isMethod,
  isStatic,
  nameOf,
  type Syntax,
  textOf,
} from "./syntax.ts";

const LOOPS = ["WhileStatement", "DoStatement", "ForStatement", "EnhancedForStatement"];
const ADVICE =
  "Make only one and share it. Each Scanner reads ahead, so it can take input that another one needs.";

const isParameter = ({ kind }: Syntax) => kind.endsWith("Parameter");
const runsOnce = (node: Syntax) =>
  node.kind === "StaticInitializer" || (node.kind === "FieldDeclaration" && isStatic(node));

/** Whether a test for `null` lets it run only the first time. A local variable keeps nothing for the next. */
function isGuarded(node: Syntax): boolean {
  const { parent } = node;
  if (parent?.kind === "VariableDeclarator") return false;
  const around = ancestorsOf(node);
  if (parent?.kind !== "AssignmentExpression")
    return around.some(
      (outer) => outer.kind === "IfStatement" && /==null|null==/.test(textOf(outer.children[1])),
    );
  const method = textOf(around.find(isMethod));
  const name = assignedName(parent);
  return [`${name}==null`, `${name}!=null`, `null==${name}`, `null!=${name}`].some((test) =>
    method.includes(test),
  );
}

/** Whether a run reaches only one of them: each is in a `main` of its own, or in another branch of one `if`. */
function areAlternatives(one: Syntax, other: Syntax): boolean {
  const [first, second] = [one, other].map((node) => ancestorsOf(node).find(isMethod));
  if (first !== second) return nameOf(first) === "main" && nameOf(second) === "main";
  const fork = ancestorsOf(one).find((outer) => contains(outer, other));
  return fork?.kind === "IfStatement" && ![one, other].some((node) => contains(fork.children[1], node));
}

const followsAnother = (node: Syntax, all: readonly Syntax[]) =>
  all.slice(0, all.indexOf(node)).some((earlier) => !areAlternatives(earlier, node));

function readsInput(creation: Syntax, own: Declarations): boolean {
  const [source] = argumentsOf(creation);
  const isImported = importsOf(creation.file).some((name) => /^java\.lang\.System\.(in|\*)$/.test(name));
  return (
    /System\.in\b/.test(textOf(creation)) ||
    (isImported && textOf(source) === "in" && !own.variableOf(source))
  );
}

/** Every Scanner on System.in beyond the first. `repeated` names the methods that are called again and again. */
export function findExtraScanners(own: Declarations, repeated: readonly string[]): ReviewFinding[] {
  const creations = own.nodes.filter(({ kind }) => kind === "ObjectCreationExpression");
  const calls = own.nodes.filter(({ kind }) => kind === "MethodInvocation");
  const chained = own.nodes.filter(({ kind }) => kind === "ExplicitConstructorInvocation");
  const ownerOf = (node: Syntax) =>
    ancestorsOf(node).find((outer) => isMethod(outer) || outer.kind === "ClassDeclaration");

  const isCalledOften = new Map<Syntax, boolean>();

  function runsOften(node: Syntax): boolean {
    if (isGuarded(node)) return false;
    const around = ancestorsOf(node);
    if (around.some(({ kind }) => LOOPS.includes(kind))) return true;
    if (around.some(runsOnce)) return false;
    const owner = ownerOf(node);
    if (!owner) return false;
    if (!isCalledOften.has(owner)) {
      // This also ends the search at a method that calls itself.
      isCalledOften.set(owner, false);
      const callers = callersOf(owner);
      isCalledOften.set(
        owner,
        repeated.includes(nameOf(owner)) ||
          callers.some((caller) => followsAnother(caller, callers) || runsOften(caller)),
      );
    }
    return isCalledOften.get(owner) === true;
  }

  const creationsOf = (name: string) => creations.filter((creation) => own.typeOf(creation) === name);

  function callersOf(owner: Syntax): Syntax[] {
    const name = nameOf(owner);
    if (owner.kind === "ClassDeclaration") return creationsOf(name);
    if (owner.kind === "MethodDeclaration")
      return calls.filter((call) => nameOf(call) === name && own.memberOf(call) === owner);
    const parameters = childOf(owner, "FormalParameters")?.children.filter(isParameter);
    const chainedHere = chained.filter((call) => classAround(call) === classAround(owner));
    return [...creationsOf(name), ...chainedHere].filter(
      (call) => argumentsOf(call).length === parameters?.length,
    );
  }

  /** A class that nothing makes is made by BlueJ or by the marker, so its constructors all count. */
  function isInSpareConstructor(node: Syntax): boolean {
    const owner = ownerOf(node);
    return (
      owner?.kind === "ConstructorDeclaration" &&
      creationsOf(nameOf(owner)).length > 0 &&
      callersOf(owner).length === 0
    );
  }

  const made = creations.filter(
    (node) => own.typeOf(node) === "Scanner" && readsInput(node, own) && !isInSpareConstructor(node),
  );
  const once = made.filter((node) => !runsOften(node));
  return made
    .filter((node) => !once.includes(node) || followsAnother(node, once))
    .map((node) => {
      const when = once.includes(node) ? "" : ", each time this line runs";
      return findingAt(node, "scanners", `A second Scanner on System.in is made here${when}. ${ADVICE}`);
    });
}
