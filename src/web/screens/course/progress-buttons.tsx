import { openProgress, pickFile, saveFile } from "../../platform/files.ts";
import { Button } from "../../ui/button.tsx";
import { progress } from "./progress.ts";
import { writeProgress } from "./progress-file.ts";

export function ProgressButtons() {
  const exportProgress = () => saveFile("trovekit-progress.json", writeProgress(progress.value));
  return (
    <div class="course-files row">
      <p class="muted">Your stars are kept in this browser.</p>
      <Button icon="save" onClick={exportProgress}>
        Export progress
      </Button>
      <Button icon="open" onClick={pickProgress}>
        Import progress
      </Button>
    </div>
  );
}

/** Whatever is picked here is meant as progress, so a map is refused rather than played. */
function pickProgress(): void {
  pickFile((opened) => {
    void openProgress(opened);
    return true;
  });
}
