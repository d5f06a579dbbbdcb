import { counted } from "../../core/text.ts";
import { type OpenedText, pickFile, refuseFile, saveFile, useFileHandler } from "../shell/files.ts";
import { notify } from "../shell/notices.tsx";
import { Button } from "../ui/button.tsx";
import { addProgress, progress } from "./progress.ts";
import { readProgress, writeProgress } from "./progress-file.ts";

const MARK_OF_PROGRESS = /"trovekit"\s*:\s*"progress"/;

/** While these are shown, a progress file can also be dropped, pasted or opened like any other file. */
export function ProgressButtons() {
  useFileHandler((opened) => MARK_OF_PROGRESS.test(opened.text) && importProgress(opened));
  const exportProgress = () => saveFile("trovekit-progress.json", writeProgress(progress.value));
  return (
    <div class="course-files row">
      <p class="muted">Your stars are kept in this browser.</p>
      <Button icon="save" onClick={exportProgress}>
        Export progress
      </Button>
      <Button icon="open" onClick={() => pickFile(importProgress)}>
        Import progress
      </Button>
    </div>
  );
}

function importProgress({ name, text }: OpenedText): true {
  const read = readProgress(text);
  if (read.ok) {
    const gains = addProgress(read.value);
    notify(
      gains > 0
        ? `Imported ${counted(gains, "better result")}.`
        : "You already have all that is in this file.",
    );
  } else refuseFile(name, read.problem);
  return true;
}
