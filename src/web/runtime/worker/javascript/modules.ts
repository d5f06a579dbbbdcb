import { dirname, resolve } from "pathe";
import type { Code } from "../../api.ts";
import { LINES_PER_FILE, type PackedPlace } from "../../code.ts";
import { pathOf } from "./files.ts";
import { instrument, UnreadableCode } from "./instrument.ts";
import type { Steps } from "./steps.ts";

interface Module {
  exports: Record<string, unknown>;
}

type Body = (...globals: unknown[]) => () => unknown;

/** Marking runs one program hundreds of times. */
const compiled = new Map<string, Body>();
const MOST_COMPILED = 250;

function compile(
  source: string,
  base: PackedPlace | undefined,
  isMain: boolean,
  names: readonly string[],
): Body {
  const key = `${isMain} ${base} ${source}`;
  const known = compiled.get(key);
  if (known) return known;
  if (compiled.size > MOST_COMPILED) compiled.clear();
  try {
    const { body } = instrument(source, base);
    // Names imported from other files are looked up each time, which slows all others, so only where there are any.
    const scope = body.includes("$$module.link(") ? "with($$module.linked)" : "";
    // The inner function lets a program declare a `process` or a `require` of its own.
    const made = new Function(
      ...names,
      `${scope}return ${isMain ? "async " : ""}function(){${body}\n}`,
    ) as Body;
    compiled.set(key, made);
    return made;
  } catch (error) {
    if (error instanceof UnreadableCode) error.place = base === undefined ? undefined : base + error.line;
    else if (error instanceof SyntaxError && !isMain && /\bawait\b/.test(source))
      throw new Error("There is an await outside a function in an imported file.");
    throw error;
  }
}

/** Every place in the learner's files that can take a step. */
export function statementsOf({ files, entry }: Code): PackedPlace[] {
  return files.flatMap(({ path, text }, index) => {
    try {
      return path === entry || /\.[cm]?js$/.test(path)
        ? instrument(text, index * LINES_PER_FILE).statements
        : [];
    } catch {
      // A file with a syntax error takes no steps.
      return [];
    }
  });
}

/** Starts the main file, and serves its `require` and `import`. Throws if the main file cannot be read. */
export function runMain(
  { entry, files }: Code,
  textOf: (path: string) => string | undefined,
  node: { globals: object; modules: Readonly<Record<string, object>> },
  steps: Steps,
): unknown {
  const mainPath = pathOf(entry);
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
      // The getters are copied and not their values, which may change or may not exist yet.
      const parts = Object.getOwnPropertyDescriptors(Object(exports));
      return Object.defineProperties<object>({ default: exports }, parts);
    };
    const check = (from: string, name: string) => {
      if (!(name in load(from)))
        throw new ReferenceError(`The requested module '${from}' does not provide an export named '${name}'`);
    };
    const index = files.findIndex((file) => pathOf(file.path) === path);
    const base = index < 0 ? undefined : index * LINES_PER_FILE;
    const call =
      module === main || base === undefined ? steps.main : steps.enter(files[index].path, base + 1);
    const linked = Object.create(null);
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
      $$call: call,
      $$module: {
        load,
        /** Node would refuse the saved file. */
        forbidRequire() {
          mayRequire = false;
        },
        loadLater: async (name: string) => load(name),
        meta: { url: `file://${path}`, filename: path, dirname: dirname(path), main: module === main },
        line(line: number) {
          if (base !== undefined) call.place = base + line;
        },
        give: (name: string, get: () => unknown) =>
          Object.defineProperty(module.exports, name, { get, enumerable: true }),
        check,
        take(from: string, name: string) {
          check(from, name);
          return Reflect.get(load(from), name);
        },
        linked,
        link(local: string, from: string, name: string) {
          let exports: object | undefined;
          const get = () => {
            exports ??= load(from);
            return Reflect.get(exports, name);
          };
          Object.defineProperty(linked, local, { get });
        },
      },
    };
    const run = () =>
      compile(textOf(path) ?? "", base, module === main, Object.keys(globals))(...Object.values(globals))();
    if (call === steps.main) return run();
    try {
      return run();
    } catch (error) {
      throw call.threw(error);
    } finally {
      call.leave();
    }
  }

  return start(mainPath, main);
}
