// Rewrites a program so that it tells `Steps` of each line and call. `$$steps` and `$$call` are the names it uses.
import { type AnyNode, type Options, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import type { PackedPlace } from "../../code.ts";
import { SHOWN } from "../../limits.ts";
import { rewriteModuleSyntax } from "./module-syntax.ts";
import { declarationsIn, isFunction, nameOf } from "./names.ts";

export class UnreadableCode extends SyntaxError {
  /** Set if it is in one of the learner's own files. */
  place?: PackedPlace;

  constructor(
    message: string,
    readonly line: number,
    readonly position: number,
  ) {
    super(message);
  }
}

/** These do nothing by themselves when they are reached. */
const NO_STEP = /^(Block|Empty|Try)Statement$|^(Function|Class|Import|ExportAll)Declaration$/;

export interface Instrumented {
  /** The body of a function. */
  readonly body: string;
  /** The places that can take a step. */
  readonly statements: readonly PackedPlace[];
}

/** `base` is added to a line to make its place. Code without one is not stepped through, and only lets itself be stopped. */
export function instrument(source: string, base?: PackedPlace): Instrumented {
  const isStepped = base !== undefined;
  const placeOf = (node: AnyNode) => (base ?? 0) + (node.loc?.start.line ?? 0);
  const statements = new Set<PackedPlace>();
  const text = source.replace(/^\ufeff?#!/, "//");
  const tree = parseEither(text);
  const code = new MagicString(text);
  const opening = rewriteModuleSyntax(tree, code);
  const declared = declarationsIn(tree);
  // Children are visited first, so a later wrapping is the outer one.
  const wrap = (node: AnyNode, before: string, after = "") =>
    code.prependRight(node.start, before).appendLeft(node.end, after);

  function step(node: AnyNode, around: readonly AnyNode[]): string {
    if (!isStepped) return "$$steps.tick()";
    statements.add(placeOf(node));
    // The main program's variables are shown with the main program.
    const scopes = around.slice(Math.max(around.findIndex(isFunction), 0));
    const names = [...new Set(scopes.flatMap((scope) => declared.get(scope) ?? []))].slice(-SHOWN.variables);
    return `$$call.at(${placeOf(node)},()=>({${names.map((name) => `${name}:()=>${name}`)}}))`;
  }

  function mark(statement: AnyNode, around: readonly AnyNode[]): void {
    const exported =
      statement.type.startsWith("Export") && "declaration" in statement && statement.declaration;
    if (!isStepped || NO_STEP.test((exported || statement).type) || "directive" in statement) return;
    // A loop takes its steps as it turns.
    const isLoop = /^(For|While|DoWhile|Labeled)/.test(statement.type);
    wrap(statement, isLoop ? `$$call.place=${placeOf(statement)};` : `${step(statement, around)};`);
  }

  function enclose(body: AnyNode, around: readonly AnyNode[], first = ""): void {
    mark(body, around);
    wrap(body, `{${first}`, "}");
  }

  fullAncestor(tree, (node, _, around) => {
    switch (node.type) {
      case "Program":
      case "BlockStatement":
      case "SwitchCase":
        for (const statement of "body" in node ? node.body : node.consequent) mark(statement, around);
        break;
      case "IfStatement":
        for (const branch of [node.consequent, node.alternate]) if (branch) enclose(branch, around);
        break;
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement": {
        const test = "test" in node && node.test;
        if (test) wrap(test, `(${step(test, around)},`, ")");
        enclose(node.body, around, test ? "" : `${step(node, around)};`);
        break;
      }
      case "DebuggerStatement":
        code.update(node.start, node.end, isStepped ? "$$steps.pause();" : ";");
        break;
      case "AwaitExpression":
        if (!isStepped) break;
        wrap(node.argument, " $$call.leave((", "))");
        wrap(node, "$$call.resume(", ")");
        break;
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression": {
        const { body } = node;
        // An arrow without braces counts as part of its line.
        if (body.type !== "BlockStatement") {
          wrap(body, "($$steps.tick(),", ")");
          break;
        }
        const start = body.body.findLast((statement) => "directive" in statement)?.end ?? body.start + 1;
        if (!isStepped) code.appendLeft(start, ";$$steps.tick();");
        else {
          code.appendLeft(
            start,
            `;const $$call=$$steps.enter(${JSON.stringify(nameOf(around))},${placeOf(node)});try{`,
          );
          code.prependRight(
            body.end - 1,
            "}catch($$error){throw $$call.threw($$error)}finally{$$call.leave()}",
          );
        }
      }
    }
  });
  return { body: opening + code.toString(), statements: [...statements] };
}

/** As a script, or else as a module. If it is neither, the error is that of the reading that got further. */
function parseEither(text: string): Program {
  const errors: UnreadableCode[] = [];
  for (const sourceType of ["commonjs", "module"] satisfies Options["sourceType"][]) {
    try {
      return parse(text, { ecmaVersion: "latest", sourceType, locations: true });
    } catch (error) {
      if (!(error instanceof SyntaxError && "pos" in error)) throw error;
      const position = Number(error.pos);
      const isAtEnd = position >= text.trimEnd().length;
      const message = isAtEnd ? "Unexpected end of input" : error.message.replace(/ \(\d+:\d+\)$/, "");
      const line = (isAtEnd ? text.trimEnd() : text.slice(0, position)).split("\n").length;
      errors.push(new UnreadableCode(message, line, position));
    }
  }
  const [asScript, asModule] = errors;
  throw asModule.position >= asScript.position ? asModule : asScript;
}
