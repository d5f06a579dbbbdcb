// The answers that the whole class can read.
import { useEffect, useRef } from "preact/hooks";
import type { FaqEntry } from "../../../../classroom/api/questions.ts";
import { quote } from "../../../../core/text.ts";
import { call } from "../../../classes/api.ts";
import type { Shown } from "../../../classes/assignment-page.tsx";
import { Failure, Form, Input } from "../../../classes/form.tsx";
import { Loaded, Note, Panel } from "../../../classes/frame.tsx";
import { useAction, useReply } from "../../../classes/requests.ts";
import { useDraft } from "../../../classes/session.ts";
import { Time } from "../../../classes/time.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { notify } from "../../../ui/notices.tsx";
import { ask } from "../../../ui/questions.tsx";
import { numberIn } from "../terms.ts";
import { EntryForm, type Wording } from "./faq-entry.tsx";
import { useKeptFocus } from "./parts.tsx";
import { Typed } from "./question.tsx";

export function Faq(shown: Shown) {
  const { id: assignmentId, role } = shown.assignment;
  const isStaff = role !== "student";
  const fetched = useReply("faq", { assignmentId }, { refreshOn: shown.changes });
  // An entry stays marked for the whole visit, although the server is told at once that it has been seen.
  const fresh = useRef(new Set<string>()).current;
  const unread = isStaff ? [] : (fetched.value?.entries.filter(({ isNew }) => isNew) ?? []);
  for (const { id } of unread) fresh.add(id);
  const upTo = unread.at(0)?.changedAt;
  useEffect(() => {
    // If this fails, the entries are only shown as new once more.
    if (upTo) call("readFaq", { assignmentId }, { body: { upTo } }).catch(() => {});
  }, [upTo]);
  return (
    <Panel title="Frequently asked questions (FAQ)">
      <Loaded from={fetched} quiet>
        {({ entries, freezesAt, isFrozen }) => (
          <>
            {isFrozen && <Note kind="plain">The FAQ is frozen: it will not change before the deadline.</Note>}
            {!isFrozen && freezesAt && freezesAt > shown.assignment.now && (
              <p class="field-hint muted">
                The FAQ will not change from <Time at={freezesAt} /> until the deadline.
              </p>
            )}
            {entries.length === 0 ? (
              <p class="muted">
                Nothing is here yet. This is the place for answers that help the whole class.
              </p>
            ) : (
              <ul class="lines entries">
                {entries.map((entry) => (
                  <Entry
                    key={entry.id}
                    {...{ assignmentId, entry }}
                    isNew={fresh.has(entry.id)}
                    canEdit={isStaff && !isFrozen}
                  />
                ))}
              </ul>
            )}
            {isStaff && <NewEntry {...{ assignmentId, isFrozen }} />}
            {role === "teacher" && <Freezing {...shown} />}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

interface EntryProps {
  readonly assignmentId: string;
  readonly entry: FaqEntry;
  readonly isNew: boolean;
  readonly canEdit: boolean;
}

function Entry({
  assignmentId,
  entry: { id: entryId, question, answer, changedAt },
  isNew,
  canEdit,
}: EntryProps) {
  const action = useAction();
  const [wording, setWording] = useDraft<Wording | null>(`faq ${entryId}`, null);
  const focus = useKeptFocus<HTMLLIElement>(wording !== null);
  async function remove() {
    const message = `Students will no longer see the answer to ${quote(question, 80)}.`;
    if (await ask({ title: "Remove the entry?", message, yes: "Remove" }))
      await call("deleteFaqEntry", { assignmentId, entryId });
  }
  return (
    <li class="stack" {...focus}>
      {wording ? (
        <EntryForm {...{ assignmentId, entryId, wording, setWording }} />
      ) : (
        <>
          <h3 class="typed" dir="auto">
            {question}
          </h3>
          <Typed text={answer} />
          <div class="asked">
            {isNew && <span class="tag tag-counts">New</span>}
            <span class="muted">
              <Time at={changedAt} format="short" />
            </span>
            {canEdit && (
              <>
                <IconButton
                  icon="edit"
                  label={`Change ${quote(question)}`}
                  onClick={() => setWording({ question, answer })}
                />
                <IconButton
                  icon="trash"
                  label={`Remove ${quote(question)}`}
                  onClick={() => action.run(remove)}
                />
              </>
            )}
          </div>
          <Failure of={action} />
        </>
      )}
    </li>
  );
}

function NewEntry({ assignmentId, isFrozen }: { assignmentId: string; isFrozen: boolean }) {
  const [wording, setWording] = useDraft<Wording | null>(`new faq ${assignmentId}`, null);
  const focus = useKeptFocus<HTMLDivElement>(wording !== null);
  if (isFrozen && !wording) return null;
  return (
    <div {...focus}>
      {wording ? (
        <EntryForm {...{ assignmentId, wording, setWording }} />
      ) : (
        <Button icon="plus" onClick={() => setWording({ question: "", answer: "" })}>
          Add an entry
        </Button>
      )}
    </div>
  );
}

function Freezing({ assignment: { id: assignmentId, faqFreezeDays }, reload }: Shown) {
  const action = useAction();
  const [days, setDays] = useDraft(`freeze ${assignmentId}`, `${faqFreezeDays ?? ""}`);
  async function save() {
    const body = { faqFreezeDays: numberIn(days, "faqFreezeDays", 0, 365) ?? null };
    await call("changeAssignment", { assignmentId }, { body });
    setDays(undefined);
    reload();
    notify("The change is saved.");
  }
  return (
    <details class="folded">
      <summary>Freeze the FAQ before the deadline</summary>
      <Form action={action} send={save} submit="Save" fields={["faqFreezeDays"]}>
        <Input
          label="Days before the deadline"
          hint="During these days, no entry can be added or changed, so students get no new rules at the last moment. Leave it empty for no freeze."
          inputMode="decimal"
          value={days}
          onInput={setDays}
          error={action.errorOf("faqFreezeDays")}
        />
      </Form>
    </details>
  );
}
