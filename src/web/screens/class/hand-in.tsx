import { useEffect, useRef } from "preact/hooks";
import type { AssignmentView } from "../../../classroom/api/assignments.ts";
import { LIMITS } from "../../../classroom/api/common.ts";
import type { Receipt } from "../../../classroom/api/submissions.ts";
import { groupBy } from "../../../core/groups.ts";
import { counted, formatNumber, listed } from "../../../core/text.ts";
import { ApiFailure, handIn } from "../../classes/api.ts";
import { Failure } from "../../classes/form.tsx";
import { Note } from "../../classes/frame.tsx";
import { refuse, useAction } from "../../classes/requests.ts";
import { useHeld, userKey } from "../../classes/session.ts";
import { useLatest, useListener } from "../../platform/hooks.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { notify } from "../../ui/notices.tsx";
import {
  type Chosen,
  fromDrop,
  fromPicker,
  MOST_MEGABYTES,
  readAll,
  sizeOf,
  together,
  topOf,
} from "./chosen-files.ts";
import { DropCover } from "./drop.tsx";

const NOTHING: Chosen = { files: [], leftOut: [] };
const NO_RECEIPT =
  "There is no receipt, because the server cannot be reached. Your files are still chosen. Check your connection, and hand in again.";
const NOT_SENT = "Your files are not handed in yet. Go back to the assignment to hand them in.";

interface HandInProps {
  readonly assignment: AssignmentView;
  readonly isLate: boolean;
  readonly onReceipt: (receipt: Receipt) => void;
}

/** Choosing and handing in are two steps, since a wrong file would replace the attempt that counts. */
export function HandIn({ assignment: { id, url, lateWarning }, isLate, onReceipt }: HandInProps) {
  const [chosen, setChosen] = useHeld(`files ${id}`, NOTHING);
  const { files, leftOut } = chosen;
  const action = useAction();
  const panel = useRef<HTMLElement>(null);
  const find = (selector: string) => panel.current?.querySelector<HTMLElement>(selector);
  useEffect(() => void (chosen !== NOTHING && find(".button-primary")?.focus()), [chosen]);
  useListener("beforeunload", (event) => files.length > 0 && event.preventDefault());
  const isUnsent = useLatest(files.length > 0 && !action.isBusy);
  useEffect(() => () => void (isUnsent.current && userKey() && notify(NOT_SENT)), []);

  const add = (read: () => Chosen | Promise<Chosen>) =>
    action.run(async () => setChosen(together(chosen, await read())));
  function onPick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    add(() => fromPicker(input.files ?? []));
    input.value = "";
  }
  async function send() {
    const receipt = await handIn(id, await readAll(files)).catch((error) => {
      if (error instanceof ApiFailure && error.code === "offline") refuse(NO_RECEIPT);
      if (error instanceof ApiFailure && error.code === "signed-out")
        refuse("Nothing was handed in. Sign in, and then hand in again.");
      throw error;
    });
    if (!receipt) return;
    setChosen(NOTHING);
    onReceipt(receipt);
  }
  const remove = (top: string) => setChosen({ leftOut, files: files.filter((file) => topOf(file) !== top) });

  return (
    <section ref={panel} class="panel card stack">
      <h2>Hand in</h2>
      <DropCover text="Drop your work" onDrop={(dropped) => add(() => fromDrop(dropped))} />
      {isLate && <Note>{lateWarning ?? "The deadline has passed, so a new attempt is late."}</Note>}
      <div class="drop-area">
        <p>Drop a JAR, a zip, files or a folder on this page.</p>
        <div class="row">
          <Button icon="text" onClick={() => find("[multiple]")?.click()}>
            Choose files
          </Button>
          <Button icon="open" onClick={() => find("[webkitdirectory]")?.click()}>
            Choose a folder
          </Button>
        </div>
        <input type="file" hidden multiple onChange={onPick} />
        <input type="file" hidden {...{ webkitdirectory: true }} onChange={onPick} />
      </div>
      {files.length > 0 && (
        <>
          <ul class="lines chosen-files" aria-label="Chosen files">
            {[...groupBy(files, topOf)].map(([top, inside]) => (
              <li key={top} class="bar">
                <Icon name={inside[0].path === top ? "text" : "open"} />
                <b>{top}</b>
                <span class="muted">
                  {inside[0].path !== top && `${counted(inside.length, "file")}, `}
                  {formatNumber(Math.ceil(sizeOf(inside) / 1000))} kB
                </span>
                <IconButton
                  icon="close"
                  label={`Remove ${top}`}
                  disabled={action.isBusy}
                  onClick={() => remove(top)}
                />
              </li>
            ))}
          </ul>
          {leftOut.length > 0 && <p class="field-hint muted">Left out: {listed(leftOut)}.</p>}
          <Button kind="primary" icon="up" {...action.button(send)}>
            {action.isBusy ? "Handing in…" : `Hand in ${counted(files.length, "file")}`}
          </Button>
          <p class="field-hint or">Not handed in yet.</p>
        </>
      )}
      <Failure of={action} />
      <details class="field-hint muted">
        <summary>Limits, and handing in from a terminal</summary>
        <p>
          An attempt can have {MOST_MEGABYTES} MiB and {LIMITS.uploadFiles} files. You can hand in{" "}
          {LIMITS.attemptsAnHour} times in an hour, and {LIMITS.attemptsInAll} times in all. In your work's
          folder, you can also run:
        </p>
        <code class="command">trove submit "{url}"</code>
      </details>
    </section>
  );
}
