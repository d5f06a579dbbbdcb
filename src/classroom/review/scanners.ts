import type { Declarations } from "./declarations.ts";
import type { ReviewFinding } from "./review.ts";
import { ancestorsOf, childOf, findingAt, nameOf, type Syntax, textOf } from "./syntax.ts";

const LOOPS = ["WhileStatement", "DoStatement", "ForStatement", "EnhancedForStatement"];
const ADVICE = "Make one and share it, since each reads ahead and can swallow input meant for another.";

const isGuard = (node: Syntax) =>
  node.kind === "IfStatement" && /==null|null==/.test(textOf(childOf(node, "ParenthesizedExpression")));
const isStatic = (node: Syntax) =>
  node.kind === "StaticInitializer" ||
  (node.kind === "FieldDeclaration" && childOf(childOf(node, "Modifiers"), "static") !== undefined);

/** Every Scanner on System.in beyond the first. `repeated` names the methods that are called again and again. */
export function findExtraScanners(own: Declarations, repeated: readonly string[]): ReviewFinding[] {
  const creations = own.nodes.filter(({ kind }) => kind === "ObjectCreationExpression");
  const calls = own.nodes.filter(({ kind }) => kind === "MethodInvocation");

  const isCalledOften = new Map<Syntax, boolean>();

  function runsOften(node: Syntax): boolean {
    const around = ancestorsOf(node);
    if (around.some(isGuard)) return false;
    if (around.some(({ kind }) => LOOPS.includes(kind))) return true;
    if (around.some(isStatic)) return false;
    const owner = around.find(({ kind }) => /^(Method|Class)Declaration$/.test(kind));
    if (!owner) return false;
    if (!isCalledOften.has(owner)) {
      // This also ends the search at a method that calls itself.
      isCalledOften.set(owner, false);
      const callers = callersOf(owner);
      isCalledOften.set(
        owner,
        repeated.includes(nameOf(owner)) || callers.length > 1 || callers.some(runsOften),
      );
    }
    return isCalledOften.get(owner) === true;
  }

  function callersOf(owner: Syntax): Syntax[] {
    const name = nameOf(owner);
    return owner.kind === "ClassDeclaration"
      ? creations.filter((creation) => own.typeOf(creation) === name)
      : calls.filter((call) => nameOf(call) === name && own.memberOf(call) === owner);
  }

  const made = creations.filter(
    (node) => own.typeOf(node) === "Scanner" && /System\.in\b/.test(textOf(node)),
  );
  const once = made.filter((node) => !runsOften(node));
  return made
    .filter((node) => node !== once[0])
    .map((node) => {
      const when = once.includes(node) ? "" : ", each time this line runs";
      return findingAt(node, "scanners", `A second Scanner on System.in is made here${when}. ${ADVICE}`);
    });
}
