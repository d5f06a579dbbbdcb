// Every run starts from the same bytes of memory and the same files, whatever the last one did to the library.
import { join } from "pathe";
import type { PyodideAPI } from "pyodide";

type Files = PyodideAPI["FS"];

/** The parts of Emscripten's module that Pyodide's types leave out. */
interface Machine {
  readonly HEAPU8: Uint8Array;
  _sbrk(bytes: 0): number;
  _emscripten_stack_get_end(): number;
  _emscripten_stack_get_current(): number;
}

const SYSTEM_FOLDERS = ["/dev", "/proc"];
const STANDARD_STREAMS = 3;

/** Gives a function that puts Python back as it is now. Call both between runs. */
export function checkpoint(pyodide: PyodideAPI): () => void {
  const { FS } = pyodide;
  const machine: Machine = Reflect.get(pyodide, "_module");
  const references = referencesOf(pyodide);
  const held = [...references];
  // The unused stack and the memory above the heap hold nothing, and are most of the whole.
  const ranges = [
    [0, machine._emscripten_stack_get_end()],
    [machine._emscripten_stack_get_current(), machine._sbrk(0)],
  ];
  const copies = ranges.map(([start, end]) => machine.HEAPU8.slice(start, end));
  const paths = new Set(pathsIn(FS, "/"));
  return () => {
    references.clear();
    for (const [object, number] of held) references.set(object, number);
    for (const [index, [start]] of ranges.entries()) machine.HEAPU8.set(copies[index], start);
    for (const stream of Reflect.get(FS, "streams").slice(STANDARD_STREAMS)) if (stream) FS.close(stream);
    FS.chdir("/");
    for (const path of pathsIn(FS, "/").reverse()) {
      if (paths.has(path)) continue;
      if (FS.isDir(FS.lstat(path).mode)) FS.rmdir(path);
      else FS.unlink(path);
    }
  };
}

/**
 * Pyodide's table of the JavaScript objects that Python holds, with the numbers by which its memory knows them. It
 * must go back with the memory. Pyodide does not export it, so it is caught as an object is put into it.
 */
function referencesOf({ globals }: PyodideAPI): Map<unknown, unknown> {
  const { set } = Map.prototype;
  const bait = () => {};
  let table = new Map();
  Map.prototype.set = function (key, value) {
    if (key === bait) table = this;
    return set.call(this, key, value);
  };
  globals.set("bait", bait);
  Map.prototype.set = set;
  globals.delete("bait");
  return table;
}

export function filesIn(FS: Files, folder: string): string[] {
  if (!FS.analyzePath(folder).exists) return [];
  return pathsIn(FS, folder).filter((path) => FS.isFile(FS.lstat(path).mode));
}

/** A folder comes before what is in it. */
function pathsIn(FS: Files, folder: string): string[] {
  return FS.readdir(folder).flatMap((name: string) => {
    const path = join(folder, name);
    if (name === "." || name === ".." || SYSTEM_FOLDERS.includes(path)) return [];
    // The program may have taken away the right to read or remove it.
    const { mode } = FS.lstat(path);
    if (!FS.isLink(mode) && (mode & 0o700) !== 0o700) FS.chmod(path, mode | 0o700);
    return FS.isDir(mode) ? [path, ...pathsIn(FS, path)] : [path];
  });
}
