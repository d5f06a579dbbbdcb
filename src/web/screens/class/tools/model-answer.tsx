// The model answer: its date for the teacher, and its download for a student.
import type { AssignmentView } from "../../../../classroom/api/assignments.ts";
import type { ReleaseState } from "../../../../classroom/api/releasing.ts";
import { ApiFailure, call } from "../../../classes/api.ts";
import type { Shown } from "../../../classes/assignment-page.tsx";
import { Failure, Form, Input } from "../../../classes/form.tsx";
import { Note, Panel } from "../../../classes/frame.tsx";
import { refuse, useAction } from "../../../classes/requests.ts";
import { useDraft } from "../../../classes/session.ts";
import { Time, useNow } from "../../../classes/time.tsx";
import { saveFile } from "../../../platform/files.ts";
import { Button } from "../../../ui/button.tsx";
import { ask } from "../../../ui/questions.tsx";
import { onClock } from "../terms.ts";

async function saveModelAnswer({ id: assignmentId, title }: AssignmentView) {
  const { files } = await call("modelAnswer", { assignmentId });
  const { strToU8, zipSync } = await import("fflate");
  const zip = zipSync(Object.fromEntries(files.map(({ path, text }) => [path, strToU8(text)])));
  saveFile(`${title} model answer.zip`, new Blob([zip as BlobPart], { type: "application/zip" }));
}

function Download({ assignment }: { assignment: AssignmentView }) {
  const action = useAction();
  return (
    <>
      <div class="row">
        <Button icon="save" {...action.button(() => saveModelAnswer(assignment))}>
          Download the model answer
        </Button>
      </div>
      <Failure of={action} />
    </>
  );
}

export function ModelAnswerForStudent({ assignment, now }: { assignment: AssignmentView; now: number }) {
  const { modelAnswerAt } = assignment;
  if (!modelAnswerAt) return null;
  if (now > Date.parse(modelAnswerAt)) return <Download assignment={assignment} />;
  return (
    <p class="field-hint muted">
      You can download the model answer here after <Time at={modelAnswerAt} />.
    </p>
  );
}

export function ModelAnswerDate({ assignment, state, reload }: Shown & { state: ReleaseState }) {
  const { id: assignmentId, role, timeZone, due } = assignment;
  const { hasModelAnswer, modelAnswerAt, modelAnswerWarning } = state;
  const action = useAction();
  const now = useNow(assignment.now);
  const [at, setAt] = useDraft(`model answer ${assignmentId}`, onClock(modelAnswerAt, timeZone));
  async function send(body: { at: string | null; confirmed?: boolean }) {
    await call("setModelAnswerDate", { assignmentId }, { body });
    setAt(undefined);
    reload();
  }
  async function setDate() {
    if (!at) refuse("Give both the day and the time.", "at");
    const isAtOnce = at <= onClock(new Date(now).toISOString(), timeZone) && at >= onClock(due, timeZone);
    const message = "That time has passed, so students get the model answer at once.";
    if (isAtOnce && !(await ask({ title: "Give it out now?", message, yes: "Give it out" }))) return;
    try {
      await send({ at });
    } catch (error) {
      if (!(error instanceof ApiFailure && error.code === "needs-confirming")) throw error;
      if (await ask({ title: "Set this date?", message: error.message, yes: "Set it anyway" }))
        await send({ at, confirmed: true });
    }
  }
  if (!hasModelAnswer)
    return (
      <Panel title="Model answer">
        <p class="muted">
          This assignment has no model answer. To give students one, add <code>model</code> to the assignment
          file.
        </p>
      </Panel>
    );
  return (
    <Panel title="Model answer">
      <p role="status">
        {modelAnswerAt ? (
          <>
            {now > Date.parse(modelAnswerAt) ? "Students have had it since" : "Students get it after"}{" "}
            <b>
              <Time at={modelAnswerAt} />
            </b>
            .
          </>
        ) : (
          "Students do not get it until you set a date."
        )}
      </p>
      {modelAnswerWarning && <Note>{modelAnswerWarning}</Note>}
      {role === "teacher" && (
        <Form
          action={action}
          send={setDate}
          submit={modelAnswerAt ? "Change the date" : "Set the date"}
          fields={["at"]}
          buttons={
            modelAnswerAt && (
              <Button onClick={() => action.run(() => send({ at: null }))}>Take it back</Button>
            )
          }
        >
          <Input
            type="datetime-local"
            label="Give it out after"
            hint={`In the time zone ${timeZone}.`}
            value={at}
            onInput={setAt}
            error={action.errorOf("at")}
          />
        </Form>
      )}
      <Download assignment={assignment} />
    </Panel>
  );
}
