// An assignment as a student has it: the deadline, the sheet, handing in and the reports.
import { useState } from "preact/hooks";
import type { AssignmentView } from "../../../classroom/api/assignments.ts";
import type { Attempt, Receipt } from "../../../classroom/api/submissions.ts";
import { capitalised, listed } from "../../../core/text.ts";
import { download } from "../../classes/api.ts";
import type { Shown } from "../../classes/assignment-page.tsx";
import { Failure, Select } from "../../classes/form.tsx";
import { Note } from "../../classes/frame.tsx";
import { Markdown } from "../../classes/markdown.tsx";
import { useAction } from "../../classes/requests.ts";
import { fromNow, Time, useNow } from "../../classes/time.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { useAttempts } from "./attempts.tsx";
import { HandIn } from "./hand-in.tsx";
import { ModelAnswerForStudent } from "./tools/model-answer.tsx";

export function StudentView({ assignment, changes, reload, as }: Shown & { as?: "student" }) {
  // The receipt is shown at once, however slow the server is to list the attempt.
  const [newest, setNewest] = useState<Attempt>();
  const isListed = !newest || assignment.attempts.some(({ id }) => id === newest.id);
  const attempts = isListed ? assignment.attempts : [...assignment.attempts, newest];
  const { report, list, choose } = useAttempts({ ...assignment, attempts, changes, as, canAsk: !as });
  const now = useNow(assignment.now);
  function showReceipt(receipt: Receipt) {
    setNewest({ ...receipt, status: "queued", revision: assignment.revision });
    choose(receipt.id);
    reload();
  }
  return (
    <div class="two-columns student-view">
      <div class="stack">
        <Deadline assignment={assignment} now={now} />
        <section class="panel card stack">
          <LinkButton icon="code" to={`/workshop/class/${assignment.id}`}>
            Open in the workshop
          </LinkButton>
          <p class="field-hint muted">
            Write, check and hand in your program in this browser, with nothing to install.
          </p>
        </section>
        {assignment.canHandIn ? (
          <HandIn assignment={assignment} isLate={now > Date.parse(assignment.due)} onReceipt={showReceipt} />
        ) : (
          <Note>This assignment is closed. If you need more time, ask your teacher for an extension.</Note>
        )}
        {list}
      </div>
      <div class="stack">
        {report}
        <Sheet {...assignment} />
      </div>
    </div>
  );
}

function Deadline({ assignment, now }: { assignment: AssignmentView; now: number }) {
  const { due, closes, isExtended, isReleased, latePenalty, counts, teamMates } = assignment;
  const isPast = now > Date.parse(due);
  return (
    <section class="panel card stack deadline">
      <h2>
        {isPast ? "Was due" : "Due"} {fromNow(due, now)}
      </h2>
      <p>
        <b>
          <Time at={due} />
        </b>{" "}
        {isExtended && <span class="tag tag-good">Extended for you</span>}{" "}
        {isReleased && <span class="tag tag-good">Marks released</span>}
      </p>
      <p class="field-hint muted">
        Your {counts} attempt counts.{" "}
        {closes === due ? (
          "Late work is not accepted."
        ) : (
          <>
            {latePenalty > 0
              ? `Late work loses ${latePenalty}% for each day or part of a day`
              : "Late work loses no marks"}
            {closes && (
              <>
                , and is accepted until <Time at={closes} />
              </>
            )}
            .
          </>
        )}
        {teamMates.length > 0 && ` You share your attempts with ${listed(teamMates)}.`}
      </p>
      <ModelAnswerForStudent {...{ assignment, now }} />
    </section>
  );
}

function Sheet({ id: assignmentId, sheet, hasStarter, starterLanguages }: AssignmentView) {
  const action = useAction();
  const [language, setLanguage] = useState(starterLanguages.at(0));
  return (
    <section class="panel card stack" aria-label="Task sheet">
      {hasStarter && (
        <div class="starter row">
          {language && starterLanguages.length > 1 && (
            <Select
              label="Language"
              options={starterLanguages.map((name) => [name, capitalised(name)])}
              value={language}
              onInput={setLanguage}
            />
          )}
          <Button
            icon="save"
            onClick={() => action.run(() => download("starter", { assignmentId }, { query: { language } }))}
          >
            Download the starter files
          </Button>
        </div>
      )}
      <Failure of={action} />
      {sheet ? (
        <Markdown text={sheet} />
      ) : (
        <p class="muted">There is no task sheet here. Follow the instructions from your teacher.</p>
      )}
    </section>
  );
}
