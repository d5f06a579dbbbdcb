import type { Identifier, Literal, Program } from "acorn";
import { simple } from "acorn-walk";
import type MagicString from "magic-string";
import { namesIn } from "./names.ts";

const quoted = (name: Identifier | Literal) =>
  JSON.stringify(name.type === "Identifier" ? name.name : name.value);

/** Turns `import` and `export` into calls of `$$module`, and gives the code that must come before the rest. */
export function rewriteModuleSyntax(tree: Program, code: MagicString): string {
  const opening: string[] = [];
  const from = (source: Literal) => `$$module.load(${quoted(source)})`;
  const give = (name: string, value: string) => opening.push(`$$module.give(${name},()=>${value});`);
  const blank = (start: number, end: number) => code.update(start, end, ";");
  simple(tree, {
    ImportDeclaration(node) {
      const checks: string[] = [];
      const bindings = node.specifiers.flatMap((part) => {
        if (part.type === "ImportNamespaceSpecifier") return `${part.local.name}=${from(node.source)}`;
        const name = part.type === "ImportSpecifier" ? quoted(part.imported) : '"default"';
        // Another file may change what it exports, and may still be starting.
        if (String(node.source.value).startsWith(".")) {
          opening.push(`$$module.link("${part.local.name}",${quoted(node.source)},${name});`);
          checks.push(`$$module.check(${quoted(node.source)},${name});`);
          return [];
        }
        return `${part.local.name}=$$module.take(${quoted(node.source)},${name})`;
      });
      code.update(
        node.start,
        node.end,
        `;$$module.line(${node.loc?.start.line});${bindings.length > 0 ? `const ${bindings}` : from(node.source)};${checks.join("")}`,
      );
    },
    ExportNamedDeclaration({ start, end, declaration, specifiers, source }) {
      blank(start, declaration?.start ?? end);
      const patterns = declaration?.type === "VariableDeclaration" ? declaration.declarations : [declaration];
      for (const name of patterns.flatMap((part) => namesIn(part?.id))) give(`"${name}"`, name);
      for (const { local, exported } of specifiers)
        give(quoted(exported), source ? `${from(source)}[${quoted(local)}]` : JSON.parse(quoted(local)));
    },
    ExportDefaultDeclaration({ start, declaration }) {
      const name = declaration.type.endsWith("Declaration") && "id" in declaration && declaration.id?.name;
      const keywords = /^export\s+default/.exec(code.original.slice(start))?.[0] ?? "";
      code.update(start, start + keywords.length, name ? ";" : "const $$default=");
      give('"default"', name || "$$default");
    },
    ExportAllDeclaration({ start, end, source, exported }) {
      blank(start, end);
      if (exported) give(quoted(exported), from(source));
      else opening.push(`Object.assign(exports,${from(source)});`);
    },
    ImportExpression: ({ start }) => code.update(start, start + "import".length, "$$module.loadLater"),
    MetaProperty: ({ start, end, meta }) =>
      meta.name === "import" && code.update(start, end, "$$module.meta"),
  });
  return tree.sourceType === "module" ? `"use strict";$$module.forbidRequire();${opening.join("")}` : "";
}
