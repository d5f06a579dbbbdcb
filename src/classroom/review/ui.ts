// The bonus: one class does all the reading and printing, and holds the words.
import { counted } from "../../core/text.ts";
import { classAround, type Declarations } from "./declarations.ts";
import type { Judged, ReviewFinding } from "./review.ts";
import {
  ancestorsOf,
  argumentsOf,
  childOf,
  contains,
  descendantsOf,
  findingAt,
  importsOf,
  lineOf,
  nameOf,
  type Syntax,
  textOf,
} from "./syntax.ts";

const [FOR_INPUT_AND_OUTPUT, FOR_WORDS] = [2, 1];
const STREAM = /^(java\.lang\.)?System\.(in|out|err|console\(\))$/;

/** What a node mentions: `Scanner` or one of the standard streams. */
function mentionAt(node: Syntax, own: Declarations): string | undefined {
  const { kind, start, end, file, parent } = node;
  if (end - start > 9 || !/^(TypeName|Identifier|FieldAccess|MethodInvocation)$/.test(kind)) return undefined;
  const text = textOf(node);
  if (kind === "TypeName") return text === "Scanner" && !own.classes.has(text) ? text : undefined;
  if (STREAM.test(text)) return text;
  const isBare = /^(in|out|err)$/.test(text) && parent?.children[0] === node && !own.variableOf(node);
  return isBare && importsOf(file).some((name) => name.startsWith("java.lang.System."))
    ? `System.${text}`
    : undefined;
}

const oneForEach = <Item>(items: readonly Item[], keyOf: (item: Item) => unknown) =>
  [...new Map(items.toReversed().map((item) => [keyOf(item), item])).values()].reverse();
const placeOf = (node: Syntax) => `${lineOf(node)} ${node.file.path}`;

export function judgeUi(own: Declarations, name: string): Judged {
  const ui = [...own.classes].find(([declared]) => declared.toLowerCase() === name.toLowerCase())?.[1][0];
  const mentions = own.nodes.filter((node) => mentionAt(node, own));
  const outside = oneForEach(
    mentions.filter((node) => !ui || !contains(ui, node)),
    placeOf,
  );
  const words = ui ? wordsGivenTo(ui, own) : [];
  const findings = ui
    ? [
        ...outside.map((node) =>
          findingAt(
            node,
            "ui",
            `${mentionAt(node, own)} is used outside ${name}. For the bonus, call a method of ${name} that does this.`,
          ),
        ),
        ...words.map((node) =>
          findingAt(
            node,
            "ui",
            `These words for the player are outside ${name}, so another interface would have to change this class too. Move them into a method of ${name}.`,
          ),
        ),
      ]
    : withoutUi(outside, name);

  const isAlone = ui !== undefined && outside.length === 0 && mentions.length > 0;
  const faults = [
    !ui && `There is no class ${name}.`,
    outside.length > 0 && `Input or output is outside ${name} on ${counted(outside.length, "line")}.`,
    mentions.length === 0 && `${name} reads and prints nothing.`,
  ];
  const how =
    faults.find((fault) => fault !== false) ??
    `Only ${name} reads and prints (${FOR_INPUT_AND_OUTPUT}), ` +
      (words.length === 0
        ? `and it holds the words too (${FOR_WORDS}).`
        : `but its words are elsewhere on ${counted(words.length, "line")} (0 of ${FOR_WORDS}).`);
  const score = isAlone ? FOR_INPUT_AND_OUTPUT + (words.length === 0 ? FOR_WORDS : 0) : 0;
  return {
    findings,
    parts: [{ name: `Class ${name}`, towards: "bonus", score, max: FOR_INPUT_AND_OUTPUT + FOR_WORDS, how }],
  };
}

/** A student who has not tried for the bonus hears of it once for each class, and not on every line. */
function withoutUi(outside: readonly Syntax[], name: string): ReviewFinding[] {
  return oneForEach(outside, classAround).map((first) => {
    const lines = counted(outside.filter((node) => classAround(node) === classAround(first)).length, "line");
    const advice = `For the bonus, move every Scanner, System.in and System.out into a class ${name}.`;
    return findingAt(
      first,
      "ui",
      `${nameOf(classAround(first))} deals with input or output on ${lines}, from here on. ${advice}`,
    );
  });
}

/** Text with words in it that other classes pass to `ui`, as it is or in a variable. */
function wordsGivenTo(ui: Syntax, own: Declarations): Syntax[] {
  const isToUi = (call: Syntax) => {
    const method = call.kind === "MethodInvocation" && !contains(ui, call) && own.memberOf(call);
    return method && contains(ui, method);
  };
  const textGivenBy = (node: Syntax) =>
    (node.kind === "Identifier" && childOf(own.variableOf(node), "StringLiteral")) || node;
  const words = own.nodes
    .filter(isToUi)
    .flatMap(argumentsOf)
    .flatMap(descendantsOf)
    .map(textGivenBy)
    .filter((node) => node.kind === "StringLiteral" && /\p{L}{3}/u.test(textOf(node)))
    .filter((node) => !ancestorsOf(node).some((outer) => outer === ui || nameOf(outer) === "toString"));
  return oneForEach(words, placeOf);
}
