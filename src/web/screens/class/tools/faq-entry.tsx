// Writing one entry of the FAQ.
import { useState } from "preact/hooks";
import { quote } from "../../../../core/text.ts";
import { call } from "../../../classes/api.ts";
import { Checkbox, Form, TextArea } from "../../../classes/form.tsx";
import { refuse, useAction } from "../../../classes/requests.ts";
import { Button } from "../../../ui/button.tsx";
import { notify } from "../../../ui/notices.tsx";

export interface Wording {
  readonly question: string;
  readonly answer: string;
}

interface EntryFormProps {
  readonly assignmentId: string;
  /** The entry to replace. */
  readonly entryId?: string;
  /** The student whose question it was. */
  readonly askedBy?: string;
  readonly wording: Wording;
  /** `undefined` closes the form. */
  readonly setWording: (wording: Wording | undefined) => void;
}

const wordsOf = (text: string): string[] => text.normalize().match(/[\p{L}\p{M}]{2,}/gu) ?? [];

function nameIn({ question, answer }: Wording, askedBy = "") {
  const words = new Set(wordsOf(`${question} ${answer}`.toLowerCase()));
  return wordsOf(askedBy).find((word) => words.has(word.toLowerCase()));
}

export function EntryForm({ assignmentId, entryId, askedBy, wording, setWording }: EntryFormProps) {
  const action = useAction();
  const name = nameIn(wording, askedBy);
  // A name can also be an ordinary word, so the teacher decides.
  const [mayStay, setMayStay] = useState(false);
  async function send() {
    if (!wording.question.trim()) refuse("Type the question.", "question");
    if (!wording.answer.trim()) refuse("Type the answer.", "answer");
    if (name && !mayStay) refuse(`Take out ${quote(name)}, which is part of the student's name.`);
    if (entryId) await call("changeFaqEntry", { assignmentId, entryId }, { body: wording });
    else await call("publish", { assignmentId }, { body: wording });
    setWording(undefined);
    notify("The entry is in the FAQ.");
  }
  const field = (key: keyof Wording) => ({
    value: wording[key],
    onInput: (value: string) => setWording({ ...wording, [key]: value }),
    error: action.errorOf(key),
  });
  const cancel = <Button onClick={() => setWording(undefined)}>Cancel</Button>;
  return (
    <Form action={action} send={send} submit="Publish" fields={["question", "answer"]} buttons={cancel}>
      <TextArea
        {...field("question")}
        label="Question for the FAQ"
        rows={2}
        hint={askedBy && "The class sees only these two texts. Take out any name or code that is in them."}
      />
      <TextArea {...field("answer")} label="Answer for the FAQ" />
      {name && (
        <Checkbox
          label={`Keep ${quote(name)}: it does not name the student here`}
          checked={mayStay}
          onChange={setMayStay}
        />
      )}
    </Form>
  );
}
