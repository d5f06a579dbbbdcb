// Adding an assignment, and changing it.
import { useMemo } from "preact/hooks";
import type { AssignmentChanges } from "../../../classroom/api/assignments.ts";
import { ApiFailure, call } from "../../classes/api.ts";
import type { Shown } from "../../classes/assignment-page.tsx";
import { Checkbox, Failure, Form, Input, Select } from "../../classes/form.tsx";
import { Panel } from "../../classes/frame.tsx";
import { refuse, useAction } from "../../classes/requests.ts";
import { useDraft } from "../../classes/session.ts";
import { navigate } from "../../platform/router.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/field.tsx";
import { notify } from "../../ui/notices.tsx";
import { ask } from "../../ui/questions.tsx";
import { SourceField } from "./source-field.tsx";
import { changesOf, NEW_TERMS, type Terms, termsOf } from "./terms.ts";

const TEXT_FIELDS = ["opens", "due", "closes", "timeZone", "latePenalty", "timeout"] as const;
const COUNTING = [
  { value: "latest", label: "The latest" },
  { value: "best", label: "The best" },
] as const;
const BY_ASSIGNMENT = ["", "Yes, except for individual work"] as const;
const YES_OR_NO = [
  ["true", "Yes"],
  ["false", "No"],
] as const;

export function NewAssignment({ classId }: { classId: string }) {
  async function add(_: AssignmentChanges, all: Terms) {
    const body = { ...changesOf(all, all), source: all.source, due: all.due };
    const { id } = await call("createAssignment", { classId }, { body });
    navigate(`/assignments/${id}`, { replace: true });
  }
  return <TermsForm name={`new in ${classId}`} saved={NEW_TERMS} submit="Add the assignment" save={add} />;
}

export function Settings({ assignment, reload }: Shown) {
  const { id: assignmentId, title, classId } = assignment;
  const action = useAction();
  async function save(body: AssignmentChanges) {
    await call("changeAssignment", { assignmentId }, { body });
    reload();
    notify("The changes are saved.");
  }
  async function applyTeams() {
    const message =
      "Each earlier attempt will belong to the student who handed it in, and to that student's current team. This can change marks.";
    if (!(await ask({ title: "Apply the teams?", message, yes: "Apply" }))) return;
    await call("applyTeams", { assignmentId });
    notify("The attempts now belong to the current teams.");
  }
  async function remove() {
    const message = `${title} and the trial attempts of staff will be deleted. This cannot be undone.`;
    if (!(await ask({ title: "Delete the assignment?", message, yes: "Delete" }))) return;
    await call("deleteAssignment", { assignmentId });
    navigate(`/classes/${classId}`, { replace: true });
  }
  return (
    <>
      <TermsForm name={assignmentId} saved={termsOf(assignment)} submit="Save the changes" save={save} />
      <Panel title="Other actions">
        <div class="toolbar-row">
          <p>
            If you changed teams after students handed in, you can give their earlier attempts to the new
            teams.
          </p>
          <Button onClick={() => action.run(applyTeams)}>Apply the teams</Button>
        </div>
        <div class="toolbar-row">
          <p>An assignment can be deleted until a student has handed in.</p>
          <Button icon="trash" onClick={() => action.run(remove)}>
            Delete the assignment
          </Button>
        </div>
        <Failure of={action} />
      </Panel>
    </>
  );
}

interface TermsFormProps {
  readonly name: string;
  readonly saved: Terms;
  readonly submit: string;
  readonly save: (changes: AssignmentChanges, all: Terms) => Promise<void>;
}

function TermsForm({ name, saved, submit, save }: TermsFormProps) {
  const action = useAction();
  const [edits, setEdits] = useDraft<Partial<Terms>>(`terms ${name}`, {});
  const terms = { ...saved, ...edits };
  const edit = (more: Partial<Terms>) => setEdits({ ...edits, ...more });
  const field = (key: (typeof TEXT_FIELDS)[number]) => ({
    name: key,
    value: terms[key],
    onInput: (value: string) => edit({ [key]: value }),
    error: action.errorOf(key),
  });
  const zones = useMemo(
    () =>
      [...new Set([saved.timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")])]
        .sort()
        .map((zone) => [zone, zone.replaceAll("_", " ")] as const),
    [saved.timeZone],
  );
  async function send() {
    // A day without a time has no value, and would be taken for no limit.
    for (const input of document.querySelectorAll<HTMLInputElement>("[type=datetime-local]"))
      if (input.validity.badInput) refuse("Give both the day and the time.", input.name);
    await save(changesOf(edits, terms), terms).catch((error) => {
      // Such a refusal names a field inside the assignment file, or none.
      const isOfFile =
        error instanceof ApiFailure &&
        error.code === "bad-request" &&
        !TEXT_FIELDS.some((key) => key === error.field);
      throw isOfFile && edits.source ? new ApiFailure(error.code, error.message, "source") : error;
    });
    setEdits(undefined);
  }
  const isEdited = saved.source !== "" && Object.keys(edits).length > 0;
  const discard = isEdited && (
    <>
      <Button onClick={() => setEdits(undefined)}>Discard</Button>
      <p class="unsaved">Your changes are not saved yet.</p>
    </>
  );

  return (
    <div class="terms">
      <Form action={action} send={send} submit={submit} fields={["source", ...TEXT_FIELDS]} buttons={discard}>
        <Panel title="What students do">
          <SourceField
            value={terms.source}
            error={action.errorOf("source")}
            onChange={(source) => edit({ source })}
          />
          {saved.source !== "" && terms.source !== saved.source && (
            <p class="field-hint muted">
              Attempts that were handed in keep their results until you mark them again.
            </p>
          )}
        </Panel>
        <Panel title="When">
          <div class="field-grid">
            <Input {...field("due")} type="datetime-local" label="Deadline" />
            <Select
              {...field("timeZone")}
              label="Time zone"
              options={zones}
              hint="For the times in this form. Students see them in their own time zone."
            />
            <Input
              {...field("opens")}
              type="datetime-local"
              label="Opens"
              hint="Leave it empty to open at once."
            />
          </div>
        </Panel>
        <Panel title="Late work">
          <div class="field-grid">
            <Input
              {...field("latePenalty")}
              inputMode="decimal"
              label="Percent lost for each day late"
              hint="Part of a day counts as a day. Leave it empty for the assignment's own rule, usually 20."
            />
            <Input
              {...field("closes")}
              type="datetime-local"
              label="Last day for late work"
              hint="Leave it empty to accept late work until you release the marks."
            />
          </div>
        </Panel>
        <Panel title="Marking">
          <div class="field-grid">
            <Choice
              label="Which attempt counts"
              options={COUNTING}
              value={terms.counts}
              onChange={(counts) => edit({ counts })}
            />
            <Input
              {...field("timeout")}
              inputMode="decimal"
              label="Seconds for each answer"
              hint="Usually 5. Raise it only if correct programs run out of time."
            />
          </div>
          <Checkbox
            label="Hold back the results of hidden checks"
            hint="Students see them only when you release the marks, so they cannot find the answers by trying."
            checked={terms.holdBackHidden}
            onChange={(holdBackHidden) => edit({ holdBackHidden })}
          />
          <Select
            label="Teams hand in together"
            hint="Students in the same team then share their attempts."
            options={saved.inTeams === undefined ? [BY_ASSIGNMENT, ...YES_OR_NO] : YES_OR_NO}
            value={String(terms.inTeams ?? "")}
            onInput={(value) => edit({ inTeams: value === "" ? undefined : value === "true" })}
          />
        </Panel>
      </Form>
    </div>
  );
}
