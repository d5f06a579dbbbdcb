import { counted, printable } from "../../../../core/text.ts";
import { type SavedGame, withoutMoves, writeGame } from "../../../../games/catalogue.ts";
import { saveFile } from "../../../platform/files.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { CodeBlock } from "../brief.tsx";
import { nameOfFile, savedFolderOf } from "../files/saved-folder.ts";
import { zipOf } from "../files/zip.ts";
import type { Setup } from "../work/use-setup.ts";
import type { Workspace } from "../workspaces.ts";

export interface ProgramDialogProps {
  readonly workspace: Workspace;
  readonly setup: Setup;
  /** The one on the board. */
  readonly level?: SavedGame;
  readonly onClose: () => void;
}

export const levelFile = (level: SavedGame | undefined) => level && writeGame(withoutMoves(level));

export function SaveDialog({ workspace, setup, level, onClose }: ProgramDialogProps) {
  const { files, commands } = savedFolderOf(workspace, setup, levelFile(level ?? setup.level?.first?.()));
  const isAlone = files.length === 1 && !files[0].path.includes("/");
  function save() {
    const name = workspace.title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "program";
    if (isAlone) saveFile(files[0].path, files[0].text);
    else saveFile(`${name}.zip`, new Blob([zipOf(files).slice()], { type: "application/zip" }));
    onClose();
  }
  const label = isAlone
    ? `Save ${printable(files[0].path)}`
    : `Save ${counted(files.length, "file")} as a zip`;
  return (
    <Dialog title="Save to a file" wide onClose={onClose} submit={{ label, icon: "save", run: save }}>
      <p>
        It is an ordinary program. {isAlone ? "Open" : "Unpack the zip, open"} a terminal in its folder, and
        type:
      </p>
      <CodeBlock text={commands.join("\n")} />
      {!isAlone && (
        <div class="row">
          <span class="muted">Or save one file:</span>
          {files.map((file) => (
            <Button
              key={file.path}
              label={`Save ${printable(file.path)}`}
              icon="save"
              onClick={() => saveFile(nameOfFile(file), file.text)}
            >
              {printable(file.path)}
            </Button>
          ))}
        </div>
      )}
    </Dialog>
  );
}
