import { sourceOf } from "../../../runtime/code.ts";
import { Button } from "../../../ui/button.tsx";
import { DeadEnd } from "../../../ui/page.tsx";
import { CodeBlock } from "../brief.tsx";
import { allWork } from "../work/store.ts";
import type { Workspace } from "../workspaces.ts";

const LINES_SHOWN = 6;

interface CorrectionProps {
  readonly workspace: Workspace;
  /** The same assignment, as the correction of each earlier one with its title. */
  readonly corrected: readonly Workspace[];
  readonly onChoose: (workspace: Workspace) => void;
}

export function CorrectionPage({ workspace, corrected, onChoose }: CorrectionProps) {
  const different = <Button onClick={() => onChoose(workspace)}>No, it is a different assignment</Button>;
  return (
    <DeadEnd title="Is this a correction?" wayOn={different}>
      <p>
        You have worked on another assignment called “{workspace.title}”. Is this a corrected version of it?
        Your program is kept, whichever you choose.
      </p>
      {corrected.map((earlier) => {
        const program = allWork().programs.find((kept) => kept.workspace === earlier.id);
        return (
          <div key={earlier.id} class="stack correction">
            {program && <CodeBlock text={sourceOf(program).split("\n", LINES_SHOWN).join("\n")} />}
            <Button kind="primary" onClick={() => onChoose(earlier)}>
              Yes, go on with this program
            </Button>
          </div>
        );
      })}
    </DeadEnd>
  );
}
