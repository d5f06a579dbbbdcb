import { useEffect } from "preact/hooks";
import { isWaiting } from "../../../../classroom/api/common.ts";
import { counted } from "../../../../core/text.ts";
import { Note } from "../../../classes/frame.tsx";
import { outcomeOf, Report } from "../../../classes/report.tsx";
import { Time } from "../../../classes/time.tsx";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import type { Sent, ServerMarker } from "./server-marker.ts";

export interface ServerStageProps {
  readonly server: { readonly marker: ServerMarker; readonly back: { readonly to: string } };
  readonly isStale: boolean;
  readonly onCheck?: () => void;
}

function troubleOf({ kind, receipt, failure }: Sent): string | undefined {
  if (!failure || kind === "practice" || receipt) return failure?.message;
  if (failure.code !== "offline") return `Nothing was handed in. ${failure.message}`;
  return "There is no receipt, because the server cannot be reached. Check your connection, and hand in again.";
}

/** What the class's server says of the program. */
export function ServerStage({ server: { marker, back }, isStale, onCheck }: ServerStageProps) {
  const sent = marker.sent.value;
  const { view, receipt, kind } = sent ?? {};
  const trouble = sent && troubleOf(sent);
  const status = view ? outcomeOf(view) : sent && "Sending…";
  const isDone = view !== undefined && !isWaiting(view);
  useEffect(() => {
    if (status) announce(trouble ?? `${receipt ? "Handed in. " : ""}${status}`);
  }, [status, trouble]);
  return (
    <div class="stage-results stage-console card server-stage">
      {!sent && (
        <>
          {onCheck && (
            <p>
              <b>Check</b> sends your files to the server, which builds your program and tries it. It is only
              practice, and does not count towards your mark.
            </p>
          )}
          <p>
            When you are ready, press <b>Hand in</b>. Until then, your work is only in this browser.
          </p>
        </>
      )}
      {isStale && (
        <div class="stage-changed row">
          <p>
            The code has changed.{" "}
            {receipt ? "The new code is not handed in." : "This result is for the old code."}
          </p>
          {onCheck && <Button onClick={onCheck}>Check the new code</Button>}
        </div>
      )}
      {receipt && (
        <Note kind="good">
          <b>Handed in</b> on <Time at={receipt.receivedAt} />
          {receipt.daysLate > 0 && `, ${counted(receipt.daysLate, "day")} late`}.{" "}
          <a href={`#${back.to}`}>See your attempts</a>
        </Note>
      )}
      {trouble && <Note>{trouble}</Note>}
      {sent && !isDone && !trouble && (
        <p class="stage-status bar">
          <progress aria-label={status} />
          {status}
        </p>
      )}
      {isDone && kind === "practice" && <p class="muted">This is practice. It is not handed in.</p>}
      {isDone && (
        <div class={isStale ? "server-stale" : ""}>
          <Report of={view} isPractice={kind === "practice"} />
        </div>
      )}
    </div>
  );
}
