// A student's attempts, and the receipt and report of one of them.
import { useEffect, useRef, useState } from "preact/hooks";
import { isWaiting } from "../../../classroom/api/common.ts";
import type { Attempt } from "../../../classroom/api/submissions.ts";
import { counted, listed } from "../../../core/text.ts";
import { download } from "../../classes/api.ts";
import { Failure } from "../../classes/form.tsx";
import { Loaded, Note, Panel } from "../../classes/frame.tsx";
import { Outcome, outcomeOf, Report } from "../../classes/report.tsx";
import { useAction, useReply } from "../../classes/requests.ts";
import { Time } from "../../classes/time.tsx";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { lazy } from "../../ui/lazy.tsx";

// It brings the parsers that colour code, which handing in does not need.
const ReleasedReview = lazy(async () => (await import("./released-review.tsx")).ReleasedReview);

interface Work {
  readonly attempts: readonly Attempt[];
  readonly counting?: string;
  readonly changes: number;
  readonly as?: "student";
  /** The attempts are those of the student who is signed in. */
  readonly canAsk?: boolean;
}

/** The two parts go to different places on a page. The latest attempt is shown until another is chosen. */
export function useAttempts({ attempts, counting, changes, as, canAsk = false }: Work) {
  const [chosen, choose] = useState<string>();
  const shown = attempts.find(({ id }) => id === chosen) ?? attempts.at(-1);
  const report = shown && (
    <AttemptPanel
      key={shown.id}
      attempt={shown}
      number={attempts.indexOf(shown) + 1}
      isChosen={shown.id === chosen}
      counts={shown.id === counting}
      {...{ changes, as, canAsk }}
    />
  );
  const lines = attempts.map((attempt, index) => (
    <li key={attempt.id}>
      <button
        type="button"
        class="attempt-line"
        aria-current={attempt === shown}
        onClick={() => choose(attempt.id)}
      >
        <span>
          <b>Attempt {index + 1}</b>{" "}
          <span class="muted">
            <Time at={attempt.receivedAt} format="short" />
            {attempt.daysLate > 0 && ", late"}
          </span>
        </span>
        {attempt.id === counting && <span class="tag tag-counts">Counts</span>}
        <Outcome of={attempt} />
      </button>
    </li>
  ));
  const list = shown && (
    <Panel title="All attempts">
      <ul class="lines attempt-lines">{lines.reverse()}</ul>
    </Panel>
  );
  return { report, list, choose };
}

interface PanelProps extends Pick<Work, "changes" | "as"> {
  readonly attempt: Attempt;
  readonly number: number;
  readonly isChosen: boolean;
  readonly counts: boolean;
  readonly canAsk: boolean;
}

function AttemptPanel({ attempt, number, isChosen, changes, as, canAsk, counts }: PanelProps) {
  const { id: submissionId, receivedAt, daysLate, status } = attempt;
  const fetched = useReply(
    "submission",
    { submissionId },
    { query: { as }, refreshOn: `${changes} ${status}` },
  );
  const { authors = [], handedInBy, files } = fetched.value ?? {};
  const action = useAction();
  const heading = useRef<HTMLHeadingElement>(null);
  const firstStatus = useRef(status);
  useEffect(() => void (isChosen && heading.current?.focus()), [isChosen]);
  useEffect(
    () => void (status !== firstStatus.current && announce(`Attempt ${number}: ${outcomeOf(attempt)}`)),
    [status],
  );
  return (
    <section class="panel card stack attempt">
      <div class="toolbar-row">
        <h2 ref={heading} tabIndex={-1}>
          Attempt {number}
        </h2>
        <Button icon="save" onClick={() => action.run(() => download("files", { submissionId }))}>
          Download
        </Button>
      </div>
      <Failure of={action} />
      <Note kind="good">
        Received <Time at={receivedAt} format="exact" />,{" "}
        {daysLate > 0 ? `${counted(daysLate, "day")} late` : "on time"}.
        {authors.length > 1 && ` Handed in by ${handedInBy} for ${listed(authors)}.`}
        <span class="receipt muted">
          {files && `${files.length === 1 ? files[0].path : counted(files.length, "file")} · `}Receipt{" "}
          {submissionId}
        </span>
      </Note>
      {isWaiting(attempt) ? (
        <div class="waiting">
          <b>{outcomeOf(attempt)}</b>
          <p class="muted">The work is saved, so you can close this page. The report will appear here.</p>
        </div>
      ) : (
        <Loaded from={fetched} quiet>
          {(view) => (
            <>
              {view.arithmetic && (view.isReleased || view.teacherReview) && (
                <ReleasedReview {...{ view, changes, canAsk, counts }} />
              )}
              <Report of={view} />
            </>
          )}
        </Loaded>
      )}
    </section>
  );
}
