import { buffer } from "node:stream/consumers";
import { LIMITS } from "../../classroom/api/common.ts";
import { usageError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { fileError } from "../../host/files.ts";
import { refuseIfMissing } from "../../host/intake/download.ts";
import { type FileItem, type Item, submissionOnDisk } from "../../host/intake/items.ts";
import { worthCopying } from "../../host/intake/unpack.ts";
import { warn } from "../io/output.ts";

/** Hidden files hold settings and secrets, and libraries are large. Neither is the student's work. */
const LEFT_OUT = /^(\..*|node_modules)$/s;

/** One folder is sent as its contents, and anything else under its own name. Too much is refused before it is read. */
export async function gather(paths: readonly string[]): Promise<FormData> {
  const files: [path: string, file: FileItem][] = [];
  let bytes = 0;
  function refuseIf(isOver: boolean, limit: string): void {
    if (isOver)
      throw usageError(
        `An attempt can have at most ${limit}. Name the folder or the files that hold your program. Nothing was handed in.`,
      );
  }
  function add(item: Item, path: string): void {
    if (item.kind === "unusable") warn(`warning: ${quote(path, 200)} is left out: it ${item.why}.`);
    else if (item.kind === "folder") {
      for (const inner of worthCopying(item))
        if (!LEFT_OUT.test(inner.name)) add(inner, path ? `${path}/${inner.name}` : inner.name);
    } else {
      bytes += item.size;
      refuseIf(files.push([path, item]) > LIMITS.uploadFiles, `${LIMITS.uploadFiles} files`);
      refuseIf(bytes > LIMITS.uploadBytes, `${LIMITS.uploadBytes / 2 ** 20} MiB`);
    }
  }

  for (const path of paths) {
    refuseIfMissing(path);
    const item = submissionOnDisk(path);
    add(item, item.kind === "folder" && paths.length === 1 ? "" : item.name);
  }
  if (files.length === 0) throw usageError("There are no files to hand in.");
  const form = new FormData();
  for (const [path, file] of files) {
    const content = await buffer(file.read()).catch((error) => Promise.reject(fileError(error, path)));
    form.append("file", new Blob([content]), path);
  }
  return form;
}
