import { readFileSync } from "node:fs";
import { delimiter, join, posix } from "node:path";
import { unzipSync } from "fflate";
import { orElse } from "../../process-tree.ts";
import type { Project } from "../../toolchain.ts";
import type { Outline } from "./java-outline.ts";

/**
 * The JARs that are libraries. One with a class in a package of the student's may be an old build of their own work,
 * and so may one that can be started. Those must not stand in for source that is missing.
 */
export function librariesIn({ root, files }: Project, sources: readonly Outline[]): string[] {
  const ownFolders = new Set(sources.map(({ prefix }) => prefix.slice(0, -1).replaceAll(".", "/") || "."));
  function isLibrary(path: string): boolean {
    const classes: string[] = [];
    const manifests = unzipSync(readFileSync(join(root, path)), {
      filter({ name, originalSize }) {
        if (name.endsWith(".class") && !name.endsWith("module-info.class")) classes.push(name);
        return /^META-INF\/MANIFEST\.MF$/i.test(name) && originalSize < 2 ** 20;
      },
    });
    const manifest = Buffer.concat(Object.values(manifests)).toString();
    // Class-Path would bring in JARs that were not checked.
    if (/^(Main-Class|Class-Path):/im.test(manifest)) return false;
    return classes.length > 0 && !classes.some((name) => ownFolders.has(posix.dirname(name)));
  }
  return files.filter(
    (path) => /\.jar$/i.test(path) && !path.includes(delimiter) && orElse(() => isLibrary(path), false),
  );
}
