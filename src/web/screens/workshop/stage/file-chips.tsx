import { useState } from "preact/hooks";
import type { SourceFile } from "../../../../classroom/program.ts";
import { decodeText } from "../../../../core/decode.ts";
import { printable } from "../../../../core/text.ts";
import { saveFile } from "../../../platform/files.ts";
import type { WrittenFile } from "../../../runtime/api.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { CodeBlock } from "../brief.tsx";

const MOST_LISTED = 50;
const LONGEST_SHOWN = 50_000;

export const asBytes = ({ path, text }: SourceFile): WrittenFile => ({
  path,
  bytes: new TextEncoder().encode(text),
});

/** Files that are not the learner's to edit. A click shows one. */
export function FileChips({ label, files }: { label: string; files: readonly WrittenFile[] }) {
  const [shownPath, show] = useState<string>();
  const shown = files.find(({ path }) => path === shownPath);
  if (files.length === 0) return null;
  return (
    <div class="stage-files row">
      <span class="muted">{label}</span>
      {files.slice(0, MOST_LISTED).map(({ path }) => (
        <button key={path} type="button" class="chip" onClick={() => show(path)}>
          {printable(path)}
        </button>
      ))}
      {files.length > MOST_LISTED && <span class="muted">and {files.length - MOST_LISTED} more</span>}
      {shown && <FileViewer file={shown} onClose={() => show(undefined)} />}
    </div>
  );
}

function FileViewer({ file: { path, bytes }, onClose }: { file: WrittenFile; onClose: () => void }) {
  const text = decodeText(bytes);
  const run = () => saveFile(path.replace(/^.*\//, ""), new Blob([bytes.slice()]));
  return (
    <Dialog
      title={printable(path)}
      wide
      onClose={onClose}
      submit={{ label: "Save this file", icon: "save", run }}
    >
      {text.ok ? (
        <>
          {text.value.length > LONGEST_SHOWN && (
            <p>This is only the start of the file. Save the file to read all of it.</p>
          )}
          <CodeBlock text={text.value.slice(0, LONGEST_SHOWN)} />
        </>
      ) : (
        <p>
          {text.problem.code === "empty-file" ? "The file is empty." : "This file cannot be shown as text."}
        </p>
      )}
    </Dialog>
  );
}
