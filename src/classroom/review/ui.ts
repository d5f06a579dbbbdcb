// The bonus: one class does all the reading and printing, and holds the words.
import { firstOfEach, groupsOf } from "../../core/groups.ts";
import { counted } from "../../core/text.ts";
import { classAround, type Declarations } from "./declarations.ts";
import type { Judged, ReviewFinding } from "./review.ts";
import {
  ancestorsOf,
  argumentsOf,
  assignedName,
  childOf,
  contains,
  findingAt,
  importsOf,
  lineOf,
  nameOf,
  type Syntax,
  textOf,
} from "./syntax.ts";

const [FOR_INPUT_AND_OUTPUT, FOR_WORDS] = [2, 1];
const STREAM = /^(java\.lang\.)?System\.(in|out|err|console\(\))$/;
const SENTENCE = /\p{L} \p{L}.{0,80}[.!?:] ?(\\n)?"$/u;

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

const placeOf = (node: Syntax) => `${lineOf(node)} ${node.file.path}`;

export function judgeUi(own: Declarations, name: string): Judged {
  const ui = [...own.classes].find(([declared]) => declared.toLowerCase() === name.toLowerCase())?.[1][0];
  const mentions = own.nodes.filter((node) => mentionAt(node, own));
  const isOutside = (node: Syntax) => !ui || !contains(ui, node);
  const outside = firstOfEach(mentions.filter(isOutside), placeOf);
  const told = new Set(outside.map(placeOf));
  const words = ui ? wordsOutside(ui, own).filter((node) => !told.has(placeOf(node))) : [];
  const moveCall = (node: Syntax) =>
    `${mentionAt(node, own)} is used outside ${name}. For the bonus, call a method of ${name} that does this.`;
  const moveWords = `This text for the player is outside ${name}, so a new user interface would mean changing this class too. Move the text into a method of ${name}.`;
  const findings = [
    ...(ui ? outside.map((node) => findingAt(node, "ui", moveCall(node))) : withoutUi(outside, name)),
    ...words.map((node) => findingAt(node, "ui", moveWords)),
  ];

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
        ? `and it holds the text for the player too (${FOR_WORDS}).`
        : `but text for the player is in other classes on ${counted(words.length, "line")} (0 of ${FOR_WORDS}).`);
  const score = isAlone ? FOR_INPUT_AND_OUTPUT + (words.length === 0 ? FOR_WORDS : 0) : 0;
  return {
    findings,
    parts: [{ name: `Class ${name}`, towards: "bonus", score, max: FOR_INPUT_AND_OUTPUT + FOR_WORDS, how }],
  };
}

/** A student who has not tried for the bonus hears of it once for each class, and not on every line. */
function withoutUi(outside: readonly Syntax[], name: string): ReviewFinding[] {
  const advice = `For the bonus, move every Scanner, System.in and System.out into a class ${name}.`;
  return groupsOf(outside, classAround).map((mentions) => {
    const [owner, lines] = [nameOf(classAround(mentions[0])), counted(mentions.length, "line")];
    const message = `${owner} deals with input or output on ${lines}, from here on. ${advice}`;
    return findingAt(mentions[0], "ui", message);
  });
}

/** The strings that a value is made of, as far as that shows. One that is only compared or passed on is not shown. */
function stringsIn(value: Syntax, own: Declarations): Syntax[] {
  const { kind, children } = value;
  if (kind === "StringLiteral") return [value];
  if (kind === "Identifier" || kind === "FieldAccess") {
    const variable = kind === "Identifier" ? own.variableOf(value) : own.memberOf(value);
    const first = childOf(variable, "StringLiteral");
    const isSet = (node: Syntax) =>
      node.kind === "AssignmentExpression" && assignedName(node) === nameOf(variable);
    return first && !own.nodes.some(isSet) ? [first] : [];
  }
  const isJoined =
    kind === "ParenthesizedExpression" || (kind === "BinaryExpression" && textOf(children[1]) === "+");
  const parts = kind === "TernaryExpression" ? children.slice(1) : isJoined ? children : [];
  return parts.flatMap((part) => stringsIn(part, own));
}

/** Words that other classes pass to `ui`, and whole sentences, which reach it by whatever way. */
function wordsOutside(ui: Syntax, own: Declarations): Syntax[] {
  const isToUi = (call: Syntax) => {
    const method = call.kind === "MethodInvocation" && !contains(ui, call) && own.memberOf(call);
    return method && contains(ui, method);
  };
  const given = own.nodes
    .filter(isToUi)
    .flatMap(argumentsOf)
    .flatMap((value) => stringsIn(value, own))
    .filter((node) => /\p{L}{3}/u.test(textOf(node)));
  const sentences = own.nodes.filter((node) => node.kind === "StringLiteral" && SENTENCE.test(textOf(node)));
  const isFree = (outer: Syntax) =>
    outer === ui || nameOf(outer) === "toString" || /^(Throw|Assert)Statement$|Annotation$/.test(outer.kind);
  const words = [...given, ...sentences].filter((node) => !ancestorsOf(node).some(isFree));
  return firstOfEach(words, placeOf);
}
