// The end of an assignment: releasing the marks, and taking them to the gradebook.
import type { ReleaseState } from "../../../../classroom/api/releasing.ts";
import { counted, formatNumber } from "../../../../core/text.ts";
import { call, download } from "../../../classes/api.ts";
import type { Shown } from "../../../classes/assignment-page.tsx";
import { Failure } from "../../../classes/form.tsx";
import { Loaded, Note, Panel } from "../../../classes/frame.tsx";
import { useAction, useReply } from "../../../classes/requests.ts";
import { Time, useNow } from "../../../classes/time.tsx";
import { Button, LinkButton } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { ask } from "../../../ui/questions.tsx";
import { Gradebook } from "../progress.tsx";
import { OutdatedNote } from "./mark-again.tsx";
import { ModelAnswerDate } from "./model-answer.tsx";
import { LongList, reviewPath } from "./parts.tsx";

export function Release(shown: Shown) {
  const { id: assignmentId, role } = shown.assignment;
  const fetched = useReply("releaseState", { assignmentId }, { refreshOn: shown.changes });
  return (
    <Loaded from={fetched} quiet>
      {(state) => (
        <>
          <OutdatedNote {...shown.assignment} />
          <div class="two-columns">
            <div class="stack">
              <Marks {...shown} state={state} reload={fetched.reload} />
              <Files {...shown} />
            </div>
            <div class="stack">
              <ModelAnswerDate {...shown} state={state} reload={fetched.reload} />
              {role === "teacher" && (
                <Panel title="Was a check wrong?">
                  <p>
                    Correct the assignment and mark everyone again. You see whose marks would change first.
                  </p>
                  <div class="row">
                    <LinkButton to={`/assignments/${assignmentId}/marks/again`}>
                      Mark everyone again
                    </LinkButton>
                  </div>
                </Panel>
              )}
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}

/** What is left to do, or else that it is done. */
function checksOf({ total, unmarked, flagged, notReviewed }: ReleaseState) {
  if (total === 0) return [{ isDone: false, text: "Nobody has handed in yet." }];
  const some = (count: number) =>
    `${formatNumber(count)} of ${counted(total, "submission")} ${count === 1 ? "is" : "are"}`;
  return [
    {
      isDone: unmarked === 0,
      text: unmarked
        ? `${some(unmarked)} waiting to be marked.`
        : "Every submission has been through the checks.",
    },
    {
      isDone: flagged === 0,
      text: flagged
        ? `${some(flagged)} flagged. Flagged work has no mark until you review it.`
        : "Nothing is flagged.",
    },
    {
      isDone: notReviewed === 0,
      text: notReviewed ? `${some(notReviewed)} not reviewed.` : "Every submission is reviewed.",
    },
  ];
}

function Marks({ assignment, state, reload }: Shown & { state: ReleaseState }) {
  const { id: assignmentId, role, due } = assignment;
  const { releasedAt, runningExtensions, flagged, notReviewed } = state;
  const action = useAction();
  const isEarly = useNow(assignment.now) <= Date.parse(due);
  const checks = checksOf(state);
  const needsReview = flagged + notReviewed > 0;
  async function release() {
    const message = [
      "Students will see their final marks and your comments.",
      isEarly
        ? "The deadline has not passed, so they can still hand in after they have read them."
        : "After that, late work is no longer accepted.",
      ...checks.filter(({ isDone }) => !isDone).map(({ text }) => text),
    ].join(" ");
    if (await ask({ title: "Release the marks?", message, yes: "Release" }))
      await call("release", { assignmentId }).then(reload);
  }
  async function withdraw() {
    const message =
      "Students will no longer see their final marks and your comments, but some may have read them already. Late work is accepted again, until the last day for late work.";
    if (await ask({ title: "Hide the marks again?", message, yes: "Hide the marks" }))
      await call("withdrawRelease", { assignmentId }).then(reload);
  }
  return (
    <Panel title="Release the marks">
      {releasedAt ? (
        <Note kind="good">
          The marks were released on <Time at={releasedAt} />. If you change a review now, the student sees it
          at once.
        </Note>
      ) : (
        <p>Students see their final marks and your comments only after you release them.</p>
      )}
      <ul class="before-release">
        {checks.map(({ isDone, text }, index) => (
          <li key={index} class={isDone ? "is-done" : ""}>
            <Icon name={isDone ? "check" : "warning"} />
            {text}
          </li>
        ))}
      </ul>
      {runningExtensions.length > 0 && (
        <div class="subsection">
          <h3>Held back by an extension</h3>
          <p class="field-hint muted">These students get their marks when their own deadline has passed.</p>
          <LongList items={runningExtensions} first={5}>
            {({ memberId, name, due }) => (
              <li key={memberId}>
                <span>
                  <a href={`#/assignments/${assignmentId}/students/${memberId}`}>{name}</a>
                </span>
                <Time at={due} format="short" />
              </li>
            )}
          </LongList>
        </div>
      )}
      <Failure of={action} />
      <div class="row">
        {needsReview && (
          <LinkButton kind="primary" to={reviewPath(assignmentId)}>
            Review the rest
          </LinkButton>
        )}
        {role === "teacher" ? (
          <Button
            kind={releasedAt || needsReview ? "plain" : "primary"}
            {...action.button(releasedAt ? withdraw : release)}
          >
            {releasedAt ? "Hide the marks again" : "Release the marks"}
          </Button>
        ) : (
          !releasedAt && <p class="muted">Only a teacher can release the marks.</p>
        )}
      </div>
    </Panel>
  );
}

function Files({ assignment: { id: assignmentId }, changes }: Shown) {
  const table = useReply("table", { assignmentId }, { refreshOn: changes, remember: true });
  const action = useAction();
  return (
    <Panel title="Gradebook and feedback">
      <p>
        The gradebook is your list of students with the marks filled in. If the list came from Canvas, Moodle
        or Blackboard, import the file there. The feedback is a zip with one page for each student. You can
        download both without releasing the marks.
      </p>
      <Failure of={action} />
      <div class="row">
        <Gradebook assignmentId={assignmentId} rows={table.value?.rows ?? []} />
        <Button icon="save" {...action.button(() => download("feedbackPages", { assignmentId }))}>
          {action.isBusy ? "Making the pages…" : "Download the feedback pages"}
        </Button>
      </div>
    </Panel>
  );
}
