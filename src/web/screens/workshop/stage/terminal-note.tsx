import { titleOf } from "../../../../classroom/languages.ts";
import { hasServer } from "../../../platform/server.ts";
import { Button } from "../../../ui/button.tsx";
import { CodeBlock } from "../brief.tsx";
import { savedFolderOf } from "../files/saved-folder.ts";
import type { StageProps } from "./status.tsx";

/** For a language that the browser cannot run, where no server checks it. */
export function TerminalNote({
  workspace,
  setup,
  onSave,
}: Pick<StageProps, "workspace" | "setup"> & { onSave(): void }) {
  return (
    <div class="stage-results stage-console card server-stage">
      <p>
        The browser cannot run {titleOf(setup.program.language)}. Save your files, open a terminal in their
        folder, and type:
      </p>
      <CodeBlock text={savedFolderOf(workspace, setup).commands.join("\n")} />
      <div class="row">
        <Button icon="save" onClick={onSave}>
          Save the files
        </Button>
      </div>
      {hasServer && (
        <p class="muted">
          The server can check it for you if you open the assignment from <a href="#/classes">your class</a>.
        </p>
      )}
    </div>
  );
}
