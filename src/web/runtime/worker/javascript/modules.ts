import { dirname, resolve } from "pathe";
import { instrument } from "./instrument.ts";
import type { Steps } from "./steps.ts";

interface Module {
  exports: Record<string, unknown>;
}

type Body = (...globals: unknown[]) => () => unknown;

/** Marking runs one program hundreds of times. */
const compiled = new Map<string, Body>();
const MOST_COMPILED = 20;

function compile(source: string, isMain: boolean, names: readonly string[]): Body {
  const key = `${isMain}${source}`;
  if (compiled.size > MOST_COMPILED) compiled.clear();
  // The inner function lets a program declare a `process` or a `require` of its own.
  const text = () => `return ${isMain ? "async " : ""}function(){${instrument(source, isMain)}\n}`;
  const body = compiled.get(key) ?? (new Function(...names, text()) as Body);
  compiled.set(key, body);
  return body;
}

/** Starts the main file, and serves its `require` and `import`. Throws if the main file cannot be read. */
export function runMain(
  mainPath: string,
  textOf: (path: string) => string | undefined,
  node: { globals: object; modules: Readonly<Record<string, object>> },
  steps: Steps,
): unknown {
  const main: Module = { exports: {} };
  const loaded = new Map([[mainPath, main]]);

  function requireFrom(folder: string, name: string): object {
    const plain = name.replace(/^node:/, "");
    if (Object.hasOwn(node.modules, plain)) return node.modules[plain];
    if (plain === "module") return { createRequire: () => (other: string) => requireFrom(folder, other) };
    const paths = ["", ".js", ".json", "/index.js"].map((ending) => resolve(folder, name + ending));
    const path = /^[./]/.test(name) && paths.find((path) => textOf(path) !== undefined);
    if (!path) throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
    if (path.endsWith(".json")) return JSON.parse(textOf(path) ?? "");
    const module = loaded.get(path) ?? { exports: {} };
    if (!loaded.has(path)) start(path, module);
    steps.hidden.add(module.exports);
    return module.exports;
  }

  function start(path: string, module: Module): unknown {
    loaded.set(path, module);
    const require = (name: string) => requireFrom(dirname(path), name);
    const load = (name: string) => {
      const exports = require(name);
      return "default" in exports ? exports : { ...exports, default: exports };
    };
    let mayRequire = true;
    const ownRequire = (name: string) => {
      if (mayRequire) return require(name);
      throw new ReferenceError("require is not defined in ES module scope, you can use import instead");
    };
    const globals = {
      ...node.globals,
      module,
      exports: module.exports,
      require: Object.assign(ownRequire, { main }),
      __filename: path,
      __dirname: dirname(path),
      $$steps: steps,
      $$call: steps.main,
      $$module: {
        load,
        /** Node would refuse the saved file. */
        forbidRequire() {
          mayRequire = false;
        },
        loadLater: async (name: string) => load(name),
        meta: { url: `file://${path}`, filename: path, dirname: dirname(path), main: module === main },
        line(line: number) {
          if (module === main) steps.main.line = line;
        },
        give: (name: string, get: () => unknown) =>
          Object.defineProperty(module.exports, name, { get, enumerable: true }),
        take(from: string, name: string) {
          if (name in load(from)) return Reflect.get(load(from), name);
          throw new ReferenceError(
            `The requested module '${from}' does not provide an export named '${name}'`,
          );
        },
      },
    };
    return compile(textOf(path) ?? "", module === main, Object.keys(globals))(...Object.values(globals))();
  }

  return start(mainPath, main);
}
