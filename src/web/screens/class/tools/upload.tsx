// Taking in a class's work from Canvas, Moodle or Blackboard.
import { useState } from "preact/hooks";
import { LIMITS } from "../../../../classroom/api/common.ts";
import type { Imported } from "../../../../classroom/api/releasing.ts";
import { MAX_FILE_BYTES } from "../../../../core/limits.ts";
import { counted, listed, quote } from "../../../../core/text.ts";
import { call } from "../../../classes/api.ts";
import type { Shown } from "../../../classes/assignment-page.tsx";
import { Form } from "../../../classes/form.tsx";
import { Note, Panel } from "../../../classes/frame.tsx";
import { refuse, useAction } from "../../../classes/requests.ts";
import { useDraft } from "../../../classes/session.ts";
import { Time } from "../../../classes/time.tsx";
import { chooseFile } from "../../../platform/files.ts";
import { Button, IconButton, LinkButton } from "../../../ui/button.tsx";
import { DropCover } from "../drop.tsx";
import { LongList, reviewPath, useKeptFocus } from "./parts.tsx";

const PARTS = [
  {
    key: "download",
    title: "1. The students' work",
    hint: "The zip file, as the platform gave it to you.",
    button: "Choose the zip file",
    mostBytes: LIMITS.downloadBytes,
  },
  {
    key: "roster",
    title: "2. The roster",
    hint: "The platform's gradebook, as a CSV file. The marks go back into it. You can leave it out if you have uploaded one before.",
    button: "Choose the roster",
    mostBytes: MAX_FILE_BYTES,
  },
] as const;
type Chosen = Partial<Record<(typeof PARTS)[number]["key"], File>>;

const PLATFORMS = [
  ["Canvas", "Download Submissions, on the assignment's page.", "Export, in Grades."],
  [
    "Moodle",
    "Download all submissions, in the assignment.",
    "Download grading worksheet, in the same place.",
  ],
  [
    "Blackboard",
    "Assignment File Download, in the Grade Center.",
    "Work Offline, then Download, in the same place.",
  ],
];

export function Upload({ assignment: { id: assignmentId, due, timeZone } }: Shown) {
  const action = useAction();
  const [chosen, setChosen] = useState<Chosen>({});
  // It lists work that was left out, so it must outlast a visit to another page.
  const [imported, setImported] = useDraft<Imported | null>(`imported ${assignmentId}`, null);
  const focus = useKeptFocus<HTMLDivElement>(imported !== null);
  const choose = (more: Chosen) => setChosen((old) => ({ ...old, ...more }));
  function drop({ files }: DataTransfer) {
    for (const file of files)
      choose({ [/\.(csv|tsv|txt|xlsx?)$/i.test(file.name) ? "roster" : "download"]: file });
  }
  async function send() {
    if (!chosen.download) refuse("Choose the zip file with the students' work.");
    const body = new FormData();
    for (const { key, mostBytes } of PARTS) {
      const file = chosen[key];
      if (!file) continue;
      if (file.size > mostBytes)
        refuse(
          `${quote(file.name)} is too large. It can have at most ${Math.floor(mostBytes / 2 ** 20)} MiB.`,
        );
      // Or a folder, or a file that has been saved again since it was chosen, would look like a lost connection.
      await file
        .slice(0, 1)
        .arrayBuffer()
        .catch(() => refuse(`${quote(file.name)} cannot be read. Choose the file again.`));
      body.append(key, file);
    }
    setImported(await call("importDownload", { assignmentId }, { body }));
  }
  return (
    <div class="two-columns" {...focus}>
      {imported ? (
        <Result {...imported} assignmentId={assignmentId} onClose={() => setImported(undefined)} />
      ) : (
        <Panel title="Upload work from Canvas, Moodle or Blackboard">
          <DropCover text="Drop the zip file and the roster" onDrop={drop} />
          <p>
            Your students need no accounts here. Work is late after <Time at={due} />, and times in the files
            are read in the time zone {timeZone}.
          </p>
          <Form
            action={action}
            send={send}
            submit="Upload and mark"
            buttons={<p role="status">{action.isBusy && "Uploading… Keep this page open."}</p>}
          >
            {PARTS.map(({ key, title, hint, button }) => (
              <div key={key} class="file-choice">
                <h3>{title}</h3>
                <p class="field-hint muted">{hint}</p>
                <div class="row">
                  <Button icon="open" onClick={() => chooseFile((file) => choose({ [key]: file }))}>
                    {button}
                  </Button>
                  <b role="status">{chosen[key]?.name}</b>
                  {chosen[key] && (
                    <IconButton
                      icon="close"
                      label={`Leave out ${chosen[key].name}`}
                      onClick={() => choose({ [key]: undefined })}
                    />
                  )}
                </div>
              </div>
            ))}
          </Form>
        </Panel>
      )}
      <Panel title="Where to find the files">
        {PLATFORMS.map(([name, work, roster]) => (
          <div key={name} class="subsection">
            <h3>{name}</h3>
            <p class="field-hint">Work: {work}</p>
            <p class="field-hint">Roster: {roster}</p>
          </div>
        ))}
        <p class="field-hint muted">
          You can upload again when late work arrives. Work that has not changed keeps its mark and its
          review.
        </p>
      </Panel>
    </div>
  );
}

function Result({
  assignmentId,
  onClose,
  ...found
}: Imported & { assignmentId: string; onClose: () => void }) {
  const { imported, unchanged, missing, skipped, warnings } = found;
  return (
    <Panel title="Your last upload">
      <Note kind={imported + unchanged > 0 ? "good" : "warning"}>
        {imported > 0 ? `Added ${counted(imported, "new submission")} to mark.` : "It had no new work."}
        {unchanged > 0 && ` Unchanged since an earlier upload: ${counted(unchanged, "submission")}.`}
      </Note>
      {warnings.map((warning) => (
        <Note key={warning}>{warning}</Note>
      ))}
      {skipped.length > 0 && (
        <div class="subsection">
          <h3>Not taken in ({skipped.length})</h3>
          <LongList items={skipped}>
            {({ name, reason }, index) => (
              <li key={index}>
                <span>
                  <b>{name}</b> <small class="muted">{reason}</small>
                </span>
              </li>
            )}
          </LongList>
        </div>
      )}
      {missing.length > 0 && (
        <div class="subsection">
          <h3>No work in the download ({missing.length})</h3>
          <p>{listed(missing.map((name) => (name.includes(",") ? quote(name, 200) : name)))}</p>
        </div>
      )}
      <p>When you have reviewed the work, download the gradebook and the feedback pages under Marks.</p>
      <div class="row">
        <LinkButton kind="primary" to={`/assignments/${assignmentId}`}>
          See the marks come in
        </LinkButton>
        <LinkButton to={reviewPath(assignmentId)}>Start reviewing</LinkButton>
        <Button onClick={onClose}>Upload again</Button>
      </div>
    </Panel>
  );
}
