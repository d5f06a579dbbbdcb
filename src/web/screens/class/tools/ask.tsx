// A student's private questions, and the answers to them.
import type { Question } from "../../../../classroom/api/questions.ts";
import { call } from "../../../classes/api.ts";
import type { Shown } from "../../../classes/assignment-page.tsx";
import { Form, Select, TextArea } from "../../../classes/form.tsx";
import { Loaded, Panel } from "../../../classes/frame.tsx";
import { outcomeOf } from "../../../classes/report.tsx";
import { refuse, useAction, useReply } from "../../../classes/requests.ts";
import { useDraft } from "../../../classes/session.ts";
import { notify } from "../../../ui/notices.tsx";
import { Answer, Asked } from "./question.tsx";

export function Ask({ assignment: { id: assignmentId, attempts }, changes }: Shown) {
  const fetched = useReply("questions", { assignmentId }, { refreshOn: changes });
  const action = useAction();
  const [text, setText] = useDraft(`question ${assignmentId}`, "");
  const [attached, attach] = useDraft(`attached ${assignmentId}`, attempts.at(-1)?.id ?? "");
  async function send() {
    if (!text.trim()) refuse("Type your question first.", "text");
    await call("ask", { assignmentId }, { body: { text, submissionId: attached || undefined } });
    setText(undefined);
    attach(undefined);
    fetched.reload();
    notify("Your question is sent. The answer will appear on this page.");
  }
  const options = attempts.map((one, index) => [one.id, `Attempt ${index + 1} (${outcomeOf(one)})`] as const);
  function titleOf({ kind, submissionId }: Question) {
    if (kind === "look-again") return "Request to look at your mark again";
    const number = attempts.findIndex(({ id }) => id === submissionId) + 1;
    return number > 0 ? `Question about attempt ${number}` : "Question";
  }
  return (
    <div class="stack">
      <Panel title="Ask a question">
        <Form action={action} send={send} submit="Send the question" fields={["text"]}>
          <TextArea
            label="Your question"
            hint="Only your teachers and their assistants see it. They may put it in the FAQ, without your name or your code."
            value={text}
            onInput={setText}
            error={action.errorOf("text")}
          />
          {options.length > 0 && (
            <Select
              label="Attach an attempt"
              hint="They can then read its code and its report, so you do not need to paste them."
              options={[...options.reverse(), ["", "No attempt"]]}
              value={attached}
              onInput={attach}
            />
          )}
        </Form>
      </Panel>
      <Loaded from={fetched} quiet>
        {({ questions }) =>
          questions.length > 0 && (
            <Panel title="Your questions">
              <ul class="lines entries">
                {questions
                  .toSorted((one, other) => other.askedAt.localeCompare(one.askedAt))
                  .map((question) => (
                    <li key={question.id} class="stack">
                      <Asked question={question} title={titleOf(question)}>
                        {!question.answer && <span class="tag tag-plain">Not answered yet</span>}
                      </Asked>
                      {question.answer && <Answer {...question.answer} />}
                    </li>
                  ))}
              </ul>
            </Panel>
          )
        }
      </Loaded>
    </div>
  );
}
