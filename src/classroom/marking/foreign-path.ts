// Finds a path in the source that leads to a file on its author's computer, and not on every other.
import { isSource } from "../languages.ts";
import type { SourceFile } from "../program.ts";

const COMMENT_LINE = /^[ \t]*(#|\/\/|\/?\*).*/gm;
const QUOTED = /(["'])([^"'\n]{1,260})\1/g;
/** A build takes the first slash off a path into a home folder. */
const FULL_PATH = /^([a-z]:\/|\/?(Users|home|Volumes)\/)/i;

/** The first such path as it is written. `files` are all that a run could open. */
export function foreignPath({ text }: SourceFile, files: readonly string[], isWindows = false) {
  const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
  const names = new Set(files.map((file) => nameOf(file).toLowerCase()));
  function isForeign(written: string): boolean {
    const path = written.replace(/\\+/g, "/");
    // `require` adds the ending itself.
    const isModule = /^\.\.?\//.test(path);
    if (!isModule && (isSource(path) || !/\.\w+$/.test(path))) return false;
    const name = [nameOf(path), `${nameOf(path)}.js`].find((one) => names.has(one.toLowerCase()));
    if (!name || files.includes(written.replaceAll("\\\\", "\\"))) return false;
    if (FULL_PATH.test(path)) return !files.includes(path);
    if (isWindows) return false;
    const wanted = `/${path.replace(/^(\.{0,2}\/)+/, "")}${name.slice(nameOf(path).length)}`;
    const alike = files.filter((file) => `/${file}`.toLowerCase().endsWith(wanted.toLowerCase()));
    return path !== written || (alike.length > 0 && !alike.some((file) => `/${file}`.endsWith(wanted)));
  }
  return Array.from(text.replace(COMMENT_LINE, "").matchAll(QUOTED), (match) => match[2]).find(isForeign);
}
