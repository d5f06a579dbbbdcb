// The files that a student has chosen or dropped, before they are handed in.
import { LIMITS } from "../../../classroom/api/common.ts";
import { formatNumber, quote } from "../../../core/text.ts";
import type { WorkFile } from "../../classes/api.ts";
import { refuse } from "../../classes/requests.ts";

/** What tools leave in a project's folder. It is nobody's work, and would fill the limits. */
const LEFT_OUT =
  /^(\.git|\.idea|\.vscode|\.gradle|\.?venv|node_modules|__pycache__|__MACOSX|\.DS_Store|Thumbs\.db)$/i;

export const MOST_MEGABYTES = LIMITS.uploadBytes / 2 ** 20;

export interface Chosen {
  readonly files: readonly WorkFile[];
  /** The names of what was left out. */
  readonly leftOut: readonly string[];
}

export const topOf = ({ path }: WorkFile) => path.split("/")[0];
export const sizeOf = (files: readonly WorkFile[]) =>
  files.reduce((sum, { content }) => sum + content.size, 0);

export function fromPicker(list: Iterable<File>): Chosen {
  const all = [...list].map((content) => ({ path: content.webkitRelativePath || content.name, content }));
  const leftOutOf = ({ path }: WorkFile) => path.split("/").find((part) => LEFT_OUT.test(part));
  return {
    files: all.filter((file) => !leftOutOf(file)),
    leftOut: all.flatMap((file) => leftOutOf(file) ?? []),
  };
}

/** Call it during the drop: the browser empties `dropped` afterwards. */
export async function fromDrop(dropped: DataTransfer): Promise<Chosen> {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return fromPicker(dropped.files);
  const files: WorkFile[] = [];
  const leftOut: string[] = [];
  async function add(entry: FileSystemEntry): Promise<void> {
    if (LEFT_OUT.test(entry.name)) return void leftOut.push(entry.name);
    // One past the limit is enough to refuse a whole disk.
    if (files.length > LIMITS.uploadFiles) return;
    if (entry.isFile) {
      const content = await new Promise<File>((done, fail) =>
        (entry as FileSystemFileEntry).file(done, fail),
      );
      return void files.push({ path: entry.fullPath.slice(1), content });
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const more = () => new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    for (let batch = await more(); batch.length > 0; batch = await more())
      for (const inner of batch) await add(inner);
  }
  for (const entry of entries)
    await add(entry).catch(() =>
      refuse(`${quote(entry.name, 200)} could not be read. Choose it with the button instead.`),
    );
  return { files, leftOut };
}

/** A file or folder that is chosen again replaces its earlier self. Stops the action if the whole is past a limit. */
export function together(earlier: Chosen, more: Chosen): Chosen {
  if (more.files.length === 0) refuse("There are no files in that folder.");
  const replaced = new Set(more.files.map(topOf));
  const files = [...earlier.files.filter((file) => !replaced.has(topOf(file))), ...more.files];
  const advice = "Leave out libraries and compiled files.";
  if (files.length > LIMITS.uploadFiles)
    refuse(
      `That was not added: an attempt can have at most ${formatNumber(LIMITS.uploadFiles)} files. ${advice}`,
    );
  if (sizeOf(files) > LIMITS.uploadBytes)
    refuse(`That was not added: an attempt can have at most ${MOST_MEGABYTES} MiB. ${advice}`);
  return { files, leftOut: [...new Set([...earlier.leftOut, ...more.leftOut])] };
}

/** A browser cannot read a file that was saved again after it was chosen, and would blame the network. */
export function readAll(files: readonly WorkFile[]): Promise<WorkFile[]> {
  return Promise.all(
    files.map(async ({ path, content }) => {
      const bytes = await content
        .arrayBuffer()
        .catch(() => refuse(`${quote(path, 200)} has changed or moved since you chose it. Choose it again.`));
      return { path, content: new Blob([bytes]) };
    }),
  );
}
