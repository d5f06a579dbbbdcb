import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/java";
import type { SourceFile } from "../program.ts";

export interface ReviewFinding {
  readonly rule: "scanners";
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

/** A call of a method, or a `new`. */
interface Call {
  readonly file: SourceFile;
  readonly node: SyntaxNode;
  readonly name: string;
}

const LOOPS = ["WhileStatement", "DoStatement", "ForStatement", "EnhancedForStatement"];
const ADVICE = "Make one and share it, since each reads ahead and can swallow input meant for another.";

/** Every Scanner on System.in beyond the first. `repeated` names the methods that are called again and again. */
export function findExtraScanners(
  files: readonly SourceFile[],
  repeated: readonly string[],
): ReviewFinding[] {
  const calls = files.flatMap(callsIn);

  function runsOften({ file, node }: Call, seen = new Set<string>()): boolean {
    const around = ancestorsOf(node);
    const isGuarded = (outer: SyntaxNode) =>
      outer.name === "IfStatement" &&
      /==\s*null/.test(textOf(file, outer.getChild("ParenthesizedExpression")));
    if (around.some(isGuarded)) return false;
    if (around.some(({ name }) => LOOPS.includes(name))) return true;
    const isStatic = (outer: SyntaxNode) =>
      outer.name === "FieldDeclaration" && outer.getChild("Modifiers")?.getChild("static");
    if (around.some(isStatic)) return false;
    const owner = around.find(({ name }) => /^(Method|Class)Declaration$/.test(name));
    const name = textOf(file, owner?.getChild("Definition"));
    if (seen.has(name)) return false;
    const callers = calls.filter((call) => call.name === name);
    return (
      repeated.includes(name) || callers.length > 1 || callers.some((call) => runsOften(call, seen.add(name)))
    );
  }

  const made = calls.filter(
    ({ name, file, node }) => name === "Scanner" && /System\s*\.\s*in\b/.test(textOf(file, node)),
  );
  const once = made.filter((call) => !runsOften(call));
  return made
    .filter((call) => call !== once[0])
    .map((call) => ({
      rule: "scanners",
      file: call.file.path,
      line: call.file.text.slice(0, call.node.from).split("\n").length,
      message: `A second Scanner on System.in is made here${once.includes(call) ? "" : ", each time this line runs"}. ${ADVICE}`,
    }));
}

const textOf = ({ text }: SourceFile, node?: SyntaxNode | null) =>
  node ? text.slice(node.from, node.to) : "";
const ancestorsOf = ({ parent }: SyntaxNode): SyntaxNode[] =>
  parent ? [parent, ...ancestorsOf(parent)] : [];

function callsIn(file: SourceFile): Call[] {
  const calls: Call[] = [];
  parser.parse(file.text).iterate({
    enter({ name, node }) {
      if (name !== "MethodInvocation" && name !== "ObjectCreationExpression") return;
      const called = textOf(file, node.getChild("ArgumentList")?.prevSibling);
      calls.push({ file, node, name: called.slice(called.lastIndexOf(".") + 1) });
    },
  });
  return calls;
}
