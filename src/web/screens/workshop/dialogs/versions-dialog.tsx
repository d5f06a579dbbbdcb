import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../../classroom/languages.ts";
import { counted, formatNumber, printable } from "../../../../core/text.ts";
import { saveNow } from "../../../play/place.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { CodeBlock } from "../brief.tsx";
import type { Project } from "../work/project.ts";
import { programIn } from "../work/store.ts";
import type { KeptProject } from "../work/use-project.ts";
import { bestOf, type Mark } from "../work/versions.ts";
import type { Workspace } from "../workspaces.ts";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

interface VersionsDialogProps {
  readonly workspace: Workspace;
  readonly language: Language;
  readonly code: KeptProject;
  readonly onClose: () => void;
}

interface Offer {
  readonly name: string;
  readonly project: Project;
  readonly mark?: Mark;
  readonly isBest?: boolean;
}

function offersIn(workspace: Workspace, language: Language): Offer[] {
  saveNow();
  const carried = workspace.carried?.(language);
  const earlier = programIn({ workspace: workspace.id, language })?.earlier ?? [];
  const best = bestOf(earlier);
  return [
    { name: "The starting code", project: workspace.start(language) },
    ...(carried ? [carried] : []),
    ...earlier.map((version) => ({
      name: `${version.why}, ${WHEN.format(version.time)}`,
      project: version,
      mark: version.mark,
      isBest: best.includes(version),
    })),
  ];
}

const linesIn = ({ files }: Project) =>
  files.reduce((sum, { text }) => sum + text.trimEnd().split("\n").length, 0);

export function VersionsDialog({ workspace, language, code, onClose }: VersionsDialogProps) {
  const [offers] = useState(() => offersIn(workspace, language));
  const [chosen, setChosen] = useState(offers[0]);
  const { files } = chosen.project;
  function use() {
    onClose();
    code.replace(
      chosen.project,
      "Before starting again",
      "The code was replaced. Your old code is kept as an earlier version.",
    );
  }
  return (
    <Dialog
      title="Start again, or go back"
      wide
      onClose={onClose}
      submit={{ label: "Use this code", run: use }}
    >
      <fieldset class="versions">
        <legend>Your current code will be kept in this list.</legend>
        {offers.map((offer, index) => (
          <label key={index}>
            <input type="radio" name="version" checked={offer === chosen} onChange={() => setChosen(offer)} />
            {offer.name}
            {offer.mark && (
              <b>
                {formatNumber(offer.mark.score)}/{formatNumber(offer.mark.max)}
                {offer.isBest && " (best)"}
              </b>
            )}
            <span class="muted">{counted(linesIn(offer.project), "line")}</span>
          </label>
        ))}
      </fieldset>
      {files.map(({ path, text }) => (
        <Fragment key={path}>
          {files.length > 1 && <b>{printable(path)}</b>}
          <CodeBlock text={text} />
        </Fragment>
      ))}
    </Dialog>
  );
}
