// Whether each class does its own work: signs that one class does that of the others.
import { counted, listed } from "../../core/text.ts";
import { classAround, type Declarations } from "./declarations.ts";
import type { Judged, ReviewFinding, ReviewPlan } from "./review.ts";
import {
  ancestorsOf,
  argumentsOf,
  childOf,
  contains,
  findingAt,
  isMethod,
  isStatic,
  nameOf,
  receiverOf,
  type Syntax,
  textOf,
  tokensOf,
} from "./syntax.ts";

const MOST_MARKS = 10;
const COST_OF_MISSING_CLASS = 3;
const COST_OF_OTHERS_WORK = 2;
/** The class that runs a game is rightly the largest, and in the first tasks nearly the only one. */
const FAIR_PERCENT = 70;
const PERCENT_A_MARK = 4;
const FEWEST_TOKENS_TO_SHARE = 450;

const WHAT_A_CLASS_NEEDS =
  "The assignment asks for one with its own fields and the methods that work on them.";

const isEmpty = (declaration: Syntax) => /^\{;*\}$/.test(textOf(childOf(declaration, "ClassBody")));
const sizeOf = ({ start, end }: Syntax) => end - start;
const titleOf = (declaration: Syntax) => childOf(declaration, "Definition") ?? declaration;

export function findMissingClasses(own: Declarations, { classes = [], design }: ReviewPlan): ReviewFinding[] {
  const declared = [...own.classes.values()].flat();
  const home = own.classes.get(design?.central ?? "")?.[0] ?? declared.at(0);
  const place = home ? titleOf(home) : own.nodes[0];
  return classes
    .filter((name) => (own.classes.get(name) ?? []).every(isEmpty))
    .map((name) => {
      const empty = own.classes.get(name)?.[0];
      if (empty)
        return findingAt(titleOf(empty), "classes", `The class ${name} is empty. ${WHAT_A_CLASS_NEEDS}`);
      const alike = declared.find((other) => nameOf(other).toLowerCase() === name.toLowerCase());
      const advice = alike ? `Rename ${nameOf(alike)}: capital letters count.` : WHAT_A_CLASS_NEEDS;
      return findingAt(alike ? titleOf(alike) : place, "classes", `There is no class ${name}. ${advice}`);
    });
}

export function judgePlacement(own: Declarations, plan: ReviewPlan, central: string): Judged {
  const missing = findMissingClasses(own, plan).length;
  const isUi = (node: Syntax) => nameOf(node).toLowerCase() === plan.uiClass?.toLowerCase();
  const classes = [...own.classes.values()].flat().filter((node) => !isUi(node));
  const home = own.classes.get(central)?.[0];
  const findings = home ? findOthersWork(own, home, classes) : [];
  const places = counted(findings.length, "place");
  const costs: [marks: number, what: string][] = [
    [
      missing * COST_OF_MISSING_CLASS,
      `${missing} of the required classes ${missing === 1 ? "is" : "are"} missing or empty`,
    ],
    [findings.length * COST_OF_OTHERS_WORK, `${central} does another class's work in ${places}`],
  ];

  // A class inside another counts for itself.
  const ownSize = (node: Syntax) =>
    classes.reduce((size, inner) => size - (classAround(inner) === node ? sizeOf(inner) : 0), sizeOf(node));
  const largest = classes.toSorted((a, b) => ownSize(b) - ownSize(a)).at(0);
  if (largest && ownSize(largest) >= FEWEST_TOKENS_TO_SHARE) {
    const total = classes.reduce((sum, node) => sum + ownSize(node), 0);
    const percent = Math.round((100 * ownSize(largest)) / total);
    const marks = Math.max(0, Math.ceil((percent - FAIR_PERCENT) / PERCENT_A_MARK));
    const share = `${nameOf(largest)} holds ${percent === 100 ? "all" : `${percent}%`} of the code`;
    costs.push([marks, `${share}. Move the work into the other classes`]);
    const advice = "Move each rule into the class whose fields it uses, and call it from here.";
    if (marks > 0)
      findings.push(
        findingAt(titleOf(largest), "placement", `${share}, and the limit is ${FAIR_PERCENT}%. ${advice}`),
      );
  }

  const charged = costs.filter(([marks]) => marks > 0);
  const score = Math.max(0, MOST_MARKS - charged.reduce((sum, [marks]) => sum + marks, 0));
  const how =
    charged.map(([marks, what]) => `${what} (−${marks})`).join(". ") || "Each class does its own work";
  return {
    findings,
    parts: [{ name: "Placement", towards: "design", score, max: MOST_MARKS, how: `${how}.` }],
  };
}

/** At most one finding for each method of `home` and each other class. */
function findOthersWork(own: Declarations, home: Syntax, classes: readonly Syntax[]): ReviewFinding[] {
  const uses = own.nodes.flatMap((node) => {
    if (!/^(FieldAccess|MethodInvocation)$/.test(node.kind) || !contains(home, node)) return [];
    const receiver = receiverOf(node);
    const member = receiver && classAround(node) === home ? own.memberOf(node) : undefined;
    const owner = member && classAround(member);
    if (!member || !owner || owner === home || !classes.includes(owner)) return [];
    const isData = node.kind === "FieldAccess" ? !isStatic(member.parent) : own.isAccessor(node);
    return isData ? [{ node, member, owner: nameOf(owner), object: textOf(receiver) }] : [];
  });

  function workAt(use: (typeof uses)[number]): string | undefined {
    const { node, member, owner, object } = use;
    const fellowsIn = (outer: Syntax) =>
      uses.filter((other) => other.object === object && contains(outer, other.node));
    const isChanged = /^(Assignment|Update)Expression$/.test(node.parent?.kind ?? "");
    if (node.kind === "FieldAccess" && isChanged && node.parent?.children.at(2) !== node)
      return `This changes ${owner}'s field ${nameOf(member)} from outside. Make it private, and give ${owner} a method that does this.`;
    if (argumentsOf(node).some((value) => value.kind === "BinaryExpression" && fellowsIn(value).length > 0))
      return `This takes a value out of ${object}, works on it and puts it back. Give ${owner} a method that does the whole step.`;
    const whole = ancestorsOf(node).findLast(({ kind }) => kind === "BinaryExpression");
    if (!whole) return undefined;
    const members = [...new Set(fellowsIn(whole).map((other) => nameOf(other.member)))];
    const hasString = tokensOf(whole).some((token) => token.node.kind === "StringLiteral");
    const isText = textOf(whole.children[1]) === "+" && hasString;
    if (isText && members.length >= 2)
      return `This builds ${owner}'s text from its ${listed(members)}. That belongs in ${owner}'s toString().`;
    if (members.length >= 3)
      return `This works something out from ${owner}'s ${listed(members)}. Let a method of ${owner} give the answer.`;
    return undefined;
  }

  const findings = new Map<string, ReviewFinding>();
  for (const use of uses) {
    const key = `${ancestorsOf(use.node).find(isMethod)?.start} ${use.owner}`;
    const message = findings.has(key) ? undefined : workAt(use);
    if (message) findings.set(key, findingAt(use.node, "placement", message));
  }
  return [...findings.values()];
}
