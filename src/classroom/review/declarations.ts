import { groupBy } from "../../core/groups.ts";
import {
  ancestorsOf,
  childOf,
  contains,
  isClass,
  type JavaFile,
  nameOf,
  receiverOf,
  type Syntax,
  textOf,
} from "./syntax.ts";

const VARIABLE = /^(VariableDeclarator|FormalParameter|RecordComponent|Resource|ForSpec|TypePattern)$/;
const TYPE = /^(PrimitiveType|TypeName|ScopedTypeName|GenericType|ArrayType)$/;
const SCOPE = /Body$|Block$|^(Method|Constructor|Record)Declaration$|(For|Resources)Statement$/;

function byName(declarations: readonly Syntax[]): Map<string, Syntax[]> {
  const table = groupBy(declarations, nameOf);
  table.delete("");
  return table;
}

export const classAround = (node: Syntax) => ancestorsOf(node).find(isClass);

/** What a program declares itself, and as much of its types as shows without a compiler. */
export class Declarations {
  readonly nodes: readonly Syntax[];
  readonly classes: ReadonlyMap<string, Syntax[]>;
  readonly methods: ReadonlyMap<string, Syntax[]>;
  private readonly variables: ReadonlyMap<string, Syntax[]>;

  constructor(readonly files: readonly JavaFile[]) {
    this.nodes = files.flatMap(({ nodes }) => nodes);
    this.classes = byName(this.nodes.filter(isClass));
    this.methods = byName(this.nodes.filter(({ kind }) => kind === "MethodDeclaration"));
    this.variables = byName(this.nodes.filter(({ kind }) => VARIABLE.test(kind)));
  }

  /** The declaration of the variable that an identifier names. */
  variableOf(use: Syntax): Syntax | undefined {
    const isInScope = (variable: Syntax) => {
      const scope = ancestorsOf(variable).find(({ kind }) => SCOPE.test(kind));
      return scope && contains(scope, use) && (variable.start < use.start || isField(variable));
    };
    const visible = this.variables.get(textOf(use))?.filter(isInScope) ?? [];
    return visible.findLast((variable) => !isField(variable)) ?? visible.at(-1);
  }

  /** The program's own method or field that a call or a field access means. */
  memberOf(use: Syntax): Syntax | undefined {
    const receiver = receiverOf(use);
    const owners = receiver ? [this.typeOf(receiver)] : ancestorsOf(use).filter(isClass).map(nameOf);
    const members =
      use.kind === "MethodInvocation"
        ? this.methods.get(nameOf(use))
        : this.variables.get(textOf(use.children.at(-1)))?.filter(isField);
    return members?.find((member) => owners.includes(nameOf(classAround(member))));
  }

  /** The simple name of an expression's class, or of the class that it names. Empty where that does not show. */
  typeOf(node: Syntax): string {
    switch (node.kind) {
      case "this":
        return nameOf(classAround(node));
      case "StringLiteral":
      case "TextBlock":
        return "String";
      case "ParenthesizedExpression":
        return this.typeOf(node.children[1]);
      case "ObjectCreationExpression":
      case "CastExpression":
        return typeNamedIn(node);
      case "Identifier": {
        const variable = this.variableOf(node);
        return variable ? typeOfVariable(variable) : textOf(node);
      }
      case "FieldAccess":
      case "MethodInvocation": {
        const member = this.memberOf(node);
        if (member) return typeOfVariable(member);
        if (/^(java\.lang\.)?System\.(out|err)$/.test(textOf(node))) return "PrintStream";
        return /^java(?:\.[a-z]+)+\.(\w+)$/.exec(textOf(node))?.[1] ?? "";
      }
      default:
        return "";
    }
  }

  /** Whether a call only reads or only sets a field of its object. */
  isAccessor(call: Syntax): boolean {
    const body = childOf(this.memberOf(call), "Block");
    return body?.children.length === 3 && /^\{(return|[\w.]+=)[\w.]+;\}$/.test(textOf(body));
  }
}

const isField = ({ parent }: Syntax) => /^(FieldDeclaration|RecordHeader)$/.test(parent?.kind ?? "");

function typeNamedIn(node?: Syntax): string {
  const type = textOf(node?.children.find(({ kind }) => TYPE.test(kind)));
  return type.replace(/<.*>/, "").replace(/^.*\./, "");
}

/** For a method, the type of its result. */
function typeOfVariable(variable: Syntax): string {
  const declared = typeNamedIn(variable.kind === "VariableDeclarator" ? variable.parent : variable);
  return declared === "" || declared === "var"
    ? typeNamedIn(childOf(variable, "ObjectCreationExpression"))
    : declared;
}
