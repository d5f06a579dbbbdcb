// Writing a comment, and the comments that can be used again.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Comment, MarkPart, ReusableComment } from "../../../classroom/api/reviews.ts";
import { FULL_MARKS } from "../../../classroom/marking/formula.ts";
import { counted } from "../../../core/text.ts";
import { Select } from "../../classes/form.tsx";
import { Marks } from "../../classes/source.tsx";
import { Button, IconButton, Key } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { newId } from "./edits.ts";
import { focusPane, isEnter, isEscape, MarksField, Prose } from "./fields.tsx";
import { DIGITS } from "./keys.tsx";
import type { Review, Writing } from "./use-review.ts";

type Wording = Pick<Comment, "text" | "marks" | "towards">;
const LONGEST_COMMENT = 5000;
const MOST_MATCHES = 4;

interface FieldsProps {
  readonly value: Wording;
  readonly parts: readonly MarkPart[];
  readonly onChange: (value: Wording) => void;
}

function WordingFields({ value: { text, marks, towards }, parts, onChange }: FieldsProps) {
  const [atOnce] = useState({});
  const set = (changes: Partial<Wording>) => onChange({ text, marks, towards, ...changes });
  const most = parts.find(({ key }) => key === towards)?.most ?? FULL_MARKS;
  return (
    <div class="wording">
      <Prose
        label="Comment"
        value={text}
        most={LONGEST_COMMENT}
        wanted={atOnce}
        onChange={(text) => set({ text })}
      />
      <MarksField
        {...{ label: "Marks", least: -most, most, placeholder: "-2, +1" }}
        value={marks || null}
        onChange={(marks) => set({ marks: marks ?? 0 })}
      />
      {parts.length > 1 && (
        <Select
          label="Towards"
          options={parts.map(({ key, title }) => [key, title])}
          value={towards}
          onInput={(towards) => set({ towards })}
        />
      )}
    </div>
  );
}

const reach = ({ uses }: ReusableComment) =>
  `A change here changes every submission that has this comment (${counted(uses, "submission")} so far).`;

export function CommentEditor({ review, writing: { id, place } }: { review: Review; writing: Writing }) {
  const { reviewing, state, offered, screen } = review;
  const [step] = useState(newId);
  const box = useRef<HTMLFieldSetElement>(null);
  const comment = state.comments.find((one) => one.id === id);
  const shared = screen.reusable.find((one) => one.id === comment?.reusableId);
  const [towards, setTowards] = useState(state.parts.at(0)?.key ?? "mark");
  const value = comment ?? { text: "", marks: 0, towards };
  const refusals = reviewing.outbox.refused.value;
  const firstRefusals = useRef(refusals);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), []);
  // More typing would go over the other person's words, which have not been read yet.
  useEffect(() => void (refusals.some((one) => !firstRefusals.current.includes(one)) && close()), [refusals]);

  function close() {
    review.stopWriting();
    focusPane();
  }
  function save(body: Wording) {
    const how = { step, isTyped: true };
    setTowards(body.towards);
    if (shared) reviewing.edit({ kind: "reusable", id: shared.id, body }, how);
    else if (body.text === "" && body.marks === 0) reviewing.edit({ kind: "delete", id }, how);
    else reviewing.edit({ kind: "comment", id, body: { ...place, ...body } }, how);
  }
  function link(reusableId: string) {
    reviewing.edit({ kind: "comment", id, body: { ...place, reusableId } }, { step });
    close();
  }
  function keepToReuse() {
    if (!comment || shared) return close();
    const [reusableId, { text, marks, towards }] = [newId(), comment];
    reviewing.edit({ kind: "reusable", id: reusableId, body: { text, marks, towards } }, { step });
    link(reusableId);
  }
  function onKeyDown(event: KeyboardEvent) {
    const isInField = event.target instanceof Element && !event.target.matches("button");
    if (!isEscape(event) && !(isEnter(event) && isInField)) return;
    event.preventDefault();
    if (box.current?.querySelector("[aria-invalid=true]") && isEnter(event)) return;
    if (event.ctrlKey || event.metaKey) keepToReuse();
    else close();
  }
  const words = value.text.toLowerCase().split(/\s+/);
  const matches = offered.filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)));
  return (
    <fieldset ref={box} class="remark comment-editor" aria-label="Write a comment" onKeyDown={onKeyDown}>
      <WordingFields value={value} parts={state.parts} onChange={save} />
      {shared && <p class="field-hint muted">{reach(shared)}</p>}
      {!shared &&
        matches.slice(0, MOST_MATCHES).map(({ id, text, marks }) => (
          <button key={id} type="button" class="review-item" onClick={() => link(id)}>
            <span>{text}</span> <Marks marks={marks} />
          </button>
        ))}
      <div class="row">
        <Button kind="primary" shortcut="Enter" onClick={close}>
          Done
        </Button>
        {!shared && (
          <Button shortcut="Control+Enter" disabled={!comment} onClick={keepToReuse}>
            Keep to use again
          </Button>
        )}
      </div>
    </fieldset>
  );
}

export function ReusableList({ review }: { review: Review }) {
  const { offered, state, reviewing, screen } = review;
  const [editing, setEditing] = useState<{ id: string; step: string }>();
  const edited = screen.reusable.find(({ id }) => id === editing?.id);
  const close = () => setEditing(undefined);
  useEffect(close, [reviewing.outbox.refused.value]);
  function archive({ id, text }: ReusableComment) {
    reviewing.edit({ kind: "reusable", id, body: { text, isArchived: true } });
    close();
  }
  return (
    <section class="review-reusable card" aria-labelledby="reusable-title">
      <h2 id="reusable-title" class="visually-hidden">
        Reusable comments
      </h2>
      {offered.length === 0 && (
        <p class="field-hint muted">
          Write a comment and choose “Keep to use again”. It then gets a number key.
        </p>
      )}
      <ul>
        {offered.map((one, index) => (
          <li key={one.id} class="bar">
            <button
              type="button"
              class="review-item"
              aria-pressed={state.comments.some(({ reusableId }) => reusableId === one.id)}
              aria-keyshortcuts={DIGITS[index]}
              title={one.text}
              onClick={() => review.apply(one)}
            >
              <Key name={DIGITS[index]} />
              <span dir="auto">{one.text}</span> <Marks marks={one.marks} />
            </button>
            <IconButton
              icon="edit"
              label={`Change reusable comment ${index + 1}`}
              onClick={() => setEditing({ id: one.id, step: newId() })}
            />
          </li>
        ))}
      </ul>
      {edited && (
        <Dialog
          title="Reusable comment"
          wide
          onClose={close}
          submit={{ label: "Done", run: close }}
          actions={<Button onClick={() => archive(edited)}>Stop offering it</Button>}
        >
          <WordingFields
            value={edited}
            parts={state.parts}
            onChange={(body) =>
              reviewing.edit(
                { kind: "reusable", id: edited.id, body },
                { step: editing?.step, isTyped: true },
              )
            }
          />
          <p>{reach(edited)}</p>
        </Dialog>
      )}
    </section>
  );
}
