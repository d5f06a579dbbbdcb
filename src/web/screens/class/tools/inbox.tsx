// The staff's list of students' questions, and of requests to look at a mark again.
import { useRef } from "preact/hooks";
import type { Question } from "../../../../classroom/api/questions.ts";
import { call } from "../../../classes/api.ts";
import type { Shown } from "../../../classes/assignment-page.tsx";
import { Form, TextArea } from "../../../classes/form.tsx";
import { Loaded, Panel } from "../../../classes/frame.tsx";
import { refuse, useAction, useReply } from "../../../classes/requests.ts";
import { useDraft } from "../../../classes/session.ts";
import { Button, LinkButton } from "../../../ui/button.tsx";
import { Choice } from "../../../ui/field.tsx";
import { notify } from "../../../ui/notices.tsx";
import { EntryForm, type Wording } from "./faq-entry.tsx";
import { LongList, reviewPath, useKeptFocus } from "./parts.tsx";
import { Answer, Asked } from "./question.tsx";

const KINDS = {
  question: { label: "Questions", empty: "No student has asked a question yet." },
  "look-again": {
    label: "Mark requests",
    empty:
      "After you release the marks, a student can ask you to look at theirs again. Nobody has asked yet.",
  },
} as const;

export function Inbox({ assignment: { id: assignmentId }, changes }: Shown) {
  const fetched = useReply("questions", { assignmentId }, { refreshOn: changes });
  return (
    <Panel title="From students">
      <Loaded from={fetched} quiet>
        {({ questions }) => <Kinds {...{ assignmentId, questions }} reload={fetched.reload} />}
      </Loaded>
    </Panel>
  );
}

interface ListProps {
  readonly assignmentId: string;
  readonly reload: () => void;
}

function Kinds({ questions, ...list }: ListProps & { questions: readonly Question[] }) {
  // The list keeps the order that it opened with, so that nothing moves away while it is being answered.
  const order = useRef(new Map<string, number>()).current;
  for (const { id } of questions) if (!order.has(id)) order.set(id, order.size);
  const firstKind = useRef(questions.at(0)?.kind ?? "question").current;
  const [kind, setKind] = useDraft(`inbox ${list.assignmentId}`, firstKind);
  const options = (["question", "look-again"] as const).map((value) => {
    const waiting = questions.filter((one) => one.kind === value && !one.answer).length;
    return { value, label: `${KINDS[value].label}${waiting > 0 ? ` (${waiting})` : ""}` };
  });
  const shown = questions
    .filter((one) => one.kind === kind)
    .sort((one, other) => (order.get(one.id) ?? 0) - (order.get(other.id) ?? 0));
  const lastWaiting = shown.findLastIndex(({ answer }) => !answer);
  return (
    <>
      <Choice label="Show" hideLabel options={options} value={kind} onChange={setKind} />
      {shown.length === 0 ? (
        <p class="muted">{KINDS[kind].empty}</p>
      ) : (
        <LongList key={kind} items={shown} first={Math.min(100, lastWaiting + 20)} class="lines entries">
          {(question) => <Thread key={question.id} question={question} {...list} />}
        </LongList>
      )}
    </>
  );
}

const withoutCode = (text: string) => text.replace(/```.*?(```|$)/gs, "").trim();

function Thread({ question, assignmentId, reload }: ListProps & { question: Question }) {
  const { id: questionId, kind, askedBy, submissionId, answer } = question;
  const action = useAction();
  const [text, setText] = useDraft<string | null>(`answer ${questionId}`, null);
  const [wording, setWording] = useDraft<Wording | null>(`publish ${questionId}`, null);
  const isAnswering = text !== null || !answer;
  const focus = useKeptFocus<HTMLLIElement>(`${isAnswering} ${wording !== null}`);
  async function send() {
    if (!text?.trim()) refuse("Type your answer first.", "text");
    await call("answer", { assignmentId, questionId }, { body: { text } });
    setText(undefined);
    reload();
    notify(`Your answer is sent to ${askedBy}.`);
  }
  return (
    <li class="stack" {...focus}>
      <Asked question={question} title={askedBy}>
        {!answer && <span class="tag tag-bad">Waiting</span>}
      </Asked>
      {submissionId && (
        <div class="row">
          <LinkButton icon="code" to={reviewPath(assignmentId, submissionId)}>
            {kind === "question" ? "Open the attached attempt" : "Open the review"}
          </LinkButton>
        </div>
      )}
      {answer && <Answer {...answer} />}
      {isAnswering ? (
        <Form
          action={action}
          send={send}
          submit={answer ? "Replace the answer" : "Send the answer"}
          fields={["text"]}
          buttons={answer && <Button onClick={() => setText(undefined)}>Cancel</Button>}
        >
          <TextArea
            label={`Answer to ${askedBy}`}
            rows={3}
            value={text ?? ""}
            onInput={setText}
            error={action.errorOf("text")}
          />
        </Form>
      ) : wording ? (
        <EntryForm {...{ assignmentId, wording, setWording, askedBy }} />
      ) : (
        <div class="row">
          {kind === "question" && (
            <Button
              onClick={() =>
                setWording({ question: withoutCode(question.text), answer: withoutCode(answer.text) })
              }
            >
              Put it in the FAQ
            </Button>
          )}
          <Button kind="quiet" icon="edit" onClick={() => setText(answer.text)}>
            Change the answer
          </Button>
        </div>
      )}
    </li>
  );
}
