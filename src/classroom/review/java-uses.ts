// The features that Java shares with the other languages. `banned.ts` has those that need Java's types.
import type { Declarations } from "./declarations.ts";
import type { Feature } from "./review.ts";
import {
  ancestorsOf,
  argumentsOf,
  childOf,
  isMethod,
  lineOf,
  nameOf,
  receiverOf,
  type Syntax,
  textOf,
} from "./syntax.ts";
import { recursionIn, type Use } from "./uses.ts";

const BY_KIND: Readonly<Record<string, readonly Feature[]>> = {
  ForStatement: ["loops", "for"],
  EnhancedForStatement: ["loops", "for"],
  WhileStatement: ["loops", "while"],
  DoStatement: ["loops", "while"],
  IfStatement: ["if"],
  TernaryExpression: ["if"],
  BreakStatement: ["break"],
  ClassDeclaration: ["class"],
  RecordDeclaration: ["class"],
  LambdaExpression: ["lambda"],
};

const placeOf = (node: Syntax) => ({ file: node.file.path, line: lineOf(node) });
const isOnItself = (call: Syntax) =>
  ["", "this", nameOf(ancestorsOf(call).find(({ kind }) => kind === "ClassDeclaration"))].includes(
    textOf(receiverOf(call)),
  );

function featuresOf(node: Syntax): readonly Feature[] {
  const around = () =>
    ancestorsOf(node).find(({ kind }) => /^(Switch|\w*For|While|Do)(Statement|Expression)$/.test(kind));
  if (node.kind === "BreakStatement" && around()?.kind.startsWith("Switch")) return [];
  if (node.kind === "MethodDeclaration") return nameOf(node) === "main" ? [] : ["functions"];
  if (node.kind === "ImportDeclaration")
    return ["imports", `import ${textOf(node).replace(/^import(static)?|;$/g, "")}`];
  return Object.hasOwn(BY_KIND, node.kind) ? BY_KIND[node.kind] : [];
}

export function javaUses(own: Declarations): Use[] {
  const invocations = own.nodes.filter(({ kind }) => kind === "MethodInvocation");
  const calls = invocations.map((call): Use => {
    const receiver = textOf(receiverOf(call));
    return {
      feature: `${receiver && `${receiver}.`}${nameOf(call)}()`,
      ...placeOf(childOf(call, "MethodName") ?? call),
      isOwn: own.methods.has(nameOf(call)) && (isOnItself(call) || own.classes.has(receiver)),
    };
  });
  const ownCalls = invocations.filter(isOnItself).flatMap((call) => {
    const method = ancestorsOf(call).find(isMethod);
    const parameters = childOf(method, "FormalParameters")?.children.filter(({ kind }) =>
      /Parameter$/.test(kind),
    );
    const key = (name: string, count?: number) => `${call.file.path} ${name} ${count}`;
    const [caller, callee] = [
      key(nameOf(method), parameters?.length),
      key(nameOf(call), argumentsOf(call).length),
    ];
    return method ? { caller, callee, ...placeOf(call) } : [];
  });
  const others = own.nodes.flatMap((node) =>
    featuresOf(node).map((feature) => ({ feature, ...placeOf(node) })),
  );
  return [...others, ...calls, ...recursionIn(ownCalls)];
}
