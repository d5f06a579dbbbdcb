// Marking everyone against a corrected assignment. No mark changes until the teacher has seen the preview.
import type { Remarking } from "../../../../classroom/api/releasing.ts";
import { counted, formatNumber } from "../../../../core/text.ts";
import { call } from "../../../classes/api.ts";
import type { Shown } from "../../../classes/assignment-page.tsx";
import { Failure } from "../../../classes/form.tsx";
import { Loaded, Note, Panel } from "../../../classes/frame.tsx";
import { useAction, useReply } from "../../../classes/requests.ts";
import { navigate } from "../../../platform/router.ts";
import { Button, LinkButton } from "../../../ui/button.tsx";
import { notify } from "../../../ui/notices.tsx";
import { Bar, LongList, reviewPath, useKeptFocus } from "./parts.tsx";

type Change = Remarking["changes"][number];

/** Tells a teacher that a correction has not reached the marks yet. */
export function OutdatedNote({ id, role, revision }: Shown["assignment"]) {
  return role === "teacher" && revision > 1 ? <Outdated assignmentId={id} revision={revision} /> : null;
}

function Outdated({ assignmentId, revision }: { assignmentId: string; revision: number }) {
  const total = useReply("remarking", { assignmentId }, { refreshOn: revision }).value?.total;
  if (!total) return null;
  const link = <LinkButton to={`/assignments/${assignmentId}/marks/again`}>See what would change</LinkButton>;
  return (
    <Note action={link}>
      The assignment has changed since {counted(total, "attempt")} {total === 1 ? "was" : "were"} marked.
    </Note>
  );
}

export function MarkAgain({ assignment: { id: assignmentId, isReleased }, changes }: Shown) {
  const fetched = useReply("remarking", { assignmentId }, { refreshOn: changes });
  const action = useAction();
  const focus = useKeptFocus<HTMLDivElement>(fetched.value?.state);
  const run = (name: "startRemarking" | "discardRemarking") => () =>
    action.run(() => call(name, { assignmentId }).then(fetched.reload));
  async function accept(revision: number) {
    await call("acceptRemarking", { assignmentId }, { body: { revision } });
    navigate(`/assignments/${assignmentId}/marks`, { replace: true });
    notify("The new marks count now. The reviews are kept.");
  }
  const correct = (
    <LinkButton icon="edit" to={`/assignments/${assignmentId}/settings`}>
      Correct the assignment
    </LinkButton>
  );
  return (
    <Loaded from={fetched} quiet>
      {({ state, revision, total, done, changes }) => (
        <Panel title="Mark everyone again">
          <div class="stack" {...focus}>
            <p role="status">
              {state === "none" &&
                "Every attempt is marked against the assignment as it is now. If a check is wrong, correct it in the settings and come back here."}
              {state === "possible" &&
                `The assignment has changed since ${counted(total, "attempt")} ${total === 1 ? "was" : "were"} marked. Start a preview to see whose marks would change. Nothing changes until you accept it.`}
              {state === "marking" && "Marking again for the preview. You can leave this page and come back."}
              {state === "ready" &&
                `${summaryOf(changes)} The reviews are kept.${isReleased && changes.length > 0 ? " The marks are released, so students see the new ones as soon as you accept." : ""}`}
            </p>
            {state === "marking" && (
              <p class="row">
                <Bar share={done / total} /> {formatNumber(done)} of {counted(total, "attempt")}
              </p>
            )}
            {changes.length > 0 && (
              <LongList items={changes.toSorted((one, other) => gainOf(one) - gainOf(other))} first={30}>
                {(change, index) => <Changed key={index} {...change} assignmentId={assignmentId} />}
              </LongList>
            )}
            <Failure of={action} />
            <div class="row">
              {state === "possible" && (
                <Button kind="primary" disabled={action.isBusy} onClick={run("startRemarking")}>
                  Start the preview
                </Button>
              )}
              {state === "ready" && (
                <Button kind="primary" {...action.button(() => accept(revision))}>
                  Accept the new marks
                </Button>
              )}
              {state === "marking" && <Button onClick={run("discardRemarking")}>Stop the preview</Button>}
              {state === "ready" && <Button onClick={run("discardRemarking")}>Keep the old marks</Button>}
              {state !== "marking" && correct}
            </div>
          </div>
        </Panel>
      )}
    </Loaded>
  );
}

/** Work without a mark counts as the lowest, so that those who lose are listed first. */
const gainOf = ({ before, after }: Change) => (after.mark ?? -1) - (before.mark ?? -1);

function summaryOf(changes: readonly Change[]): string {
  if (changes.length === 0) return "No mark would change.";
  const gains = changes
    .filter(({ before, after }) => before.mark !== undefined && after.mark !== undefined)
    .map(gainOf);
  const [up, down] = [gains.filter((gain) => gain > 0).length, gains.filter((gain) => gain < 0).length];
  const others = changes.length - up - down;
  return `The result would change for ${counted(changes.length, "student")}: ${up} up, ${down} down${others > 0 ? `, ${others} in another way` : ""}.`;
}

const markOf = ({ status, mark }: Change["before"]) =>
  mark ?? (status === "needs-a-look" ? "Flagged" : "No mark");

function Changed({ assignmentId, name, before, after }: Change & { assignmentId: string }) {
  const gain = Number(((after.mark ?? Number.NaN) - (before.mark ?? Number.NaN)).toFixed(2));
  const details = [
    after.reason,
    after.submissionId !== before.submissionId &&
      "Another attempt would count. A review stays with its own attempt.",
    gain === 0 &&
      before.correctness !== after.correctness &&
      `Correctness goes from ${before.correctness} to ${after.correctness}.`,
  ];
  return (
    <li>
      <span>
        <a href={`#${reviewPath(assignmentId, after.submissionId)}`}>{name}</a>{" "}
        <small class="muted">{details.filter(Boolean).join(" ")}</small>
      </span>
      {Math.abs(gain) > 0 && (
        <span class={`tag ${gain > 0 ? "tag-good" : "tag-bad"}`}>
          {gain > 0 ? "+" : "−"}
          {Math.abs(gain)}
        </span>
      )}
      <span class="figure">
        {markOf(before)} <span class="muted">to</span> <b>{markOf(after)}</b>
      </span>
    </li>
  );
}
