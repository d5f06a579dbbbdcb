import { useMemo, useState } from "preact/hooks";
import { ShareLink } from "../../../play/share/share-dialog.tsx";
import { sourceOf } from "../../../runtime/code.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Choice, ErrorMessage } from "../../../ui/field.tsx";
import { pathOfShared, type Shared } from "../links.ts";
import { levelFile, type ProgramDialogProps } from "./save-dialog.tsx";

const OPTIONS = [
  { value: false, label: "The assignment" },
  { value: true, label: "With my program" },
];

export function ShareDialog({ workspace, setup, level, onClose }: ProgramDialogProps) {
  const { studentsCopy: copy } = workspace;
  const assignment = copy?.ok ? copy.value : undefined;
  const [withProgram, setWithProgram] = useState(assignment === undefined);
  const path = useMemo(() => {
    if (copy?.ok === false) return copy;
    const { language, entry, files } = setup.program;
    const shared: Shared = {
      program: { language, entry, source: sourceOf(setup.program) },
      files: files.filter(({ path }) => path !== entry),
      lesson: workspace.lessonId,
      level: levelFile(level ?? (setup.level?.first ?? setup.levels[0]?.first)?.()),
      assignment,
      marker: workspace.builtIn ?? setup.marker?.name,
      args: setup.args || undefined,
    };
    return pathOfShared(withProgram ? shared : { assignment });
  }, [withProgram]);
  const gets = withProgram
    ? `a copy of your program${workspace.kind === "bot" ? " and its level" : ""}`
    : "the assignment";
  return (
    <Dialog title="Share" onClose={onClose}>
      {assignment && (
        <Choice
          label="What to share"
          hideLabel
          options={OPTIONS}
          value={withProgram}
          onChange={setWithProgram}
        />
      )}
      <p>
        Anyone who opens this link gets {gets}. Everything is stored in the link itself, so nothing is
        uploaded.
        {assignment && " Hidden cases and the model answer are left out."}
      </p>
      {path.ok ? <ShareLink path={path.value} /> : <ErrorMessage>{path.problem.message}</ErrorMessage>}
    </Dialog>
  );
}
