// The teacher's review of one attempt, once the student may see it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Comment } from "../../../classroom/api/reviews.ts";
import type { SubmissionView } from "../../../classroom/api/submissions.ts";
import { visible } from "../../../classroom/reports/display.ts";
import { groupBy } from "../../../core/groups.ts";
import { call } from "../../classes/api.ts";
import { Checkbox, Form, TextArea } from "../../classes/form.tsx";
import { Loaded } from "../../classes/frame.tsx";
import { linesOf } from "../../classes/highlight.ts";
import { refuse, useAction, useReply } from "../../classes/requests.ts";
import { useDraft } from "../../classes/session.ts";
import { Arithmetic, CommentCard, lastLineOf, Marks, SourceFile, sumOf } from "../../classes/source.tsx";
import { Time } from "../../classes/time.tsx";
import { Button } from "../../ui/button.tsx";

const LINES_AROUND = 3;
/** Of one finding. Eighty lines with the same fault would bury the teacher's own comments. */
const MOST_PLACES = 3;

export interface ReviewProps {
  readonly view: SubmissionView;
  readonly changes: number;
  /** It is the user's own attempt. */
  readonly canAsk: boolean;
  /** It is the attempt that counts. */
  readonly counts: boolean;
}

export function ReleasedReview({ view, changes, canAsk, counts }: ReviewProps) {
  const isFinal = counts && view.isReleased && view.mark !== undefined;
  const { comments = [], findings = [], parts = [], arithmetic = [], teacherReview } = view;
  const decided = parts.filter(({ marks }) => marks !== undefined);
  const doFindingsCount = parts.some(({ key, startsFrom }) => key === "design" && startsFrom !== "given");
  const card = (comment: Comment) => <CommentCard key={comment.id} {...{ comment, parts }} all={comments} />;
  return (
    <section class="stack released-review" aria-label="The teacher's review">
      <h3>{isFinal ? `Final mark: ${view.mark}` : "The review of this attempt"}</h3>
      <Arithmetic
        lines={[
          ...decided.map((part) => `${part.title}: ${sumOf(part)}${part.most ? ` out of ${part.most}` : ""}`),
          ...arithmetic,
        ]}
      />
      {teacherReview?.comment && (
        <blockquote class="teacher-comment">
          <b>The teacher's comment</b>
          <p dir="auto">{teacherReview.comment}</p>
        </blockquote>
      )}
      {comments.filter(({ line }) => !line).map(card)}
      {findings
        .filter(({ text }) => text)
        .map(({ rule, title, text = "", marks }) => (
          <div key={rule} class="remark">
            <p>
              <b>{title}.</b> {visible(text)}
            </p>
            {doFindingsCount && <Marks marks={marks} towards="Design" />}
          </div>
        ))}
      {(comments.some(({ line }) => line) || findings.some(({ places }) => places.length > 0)) && (
        <CommentedCode view={view} card={card} />
      )}
      {canAsk && <LookAgain view={view} changes={changes} />}
    </section>
  );
}

function CommentedCode({ view, card }: { view: SubmissionView; card: (comment: Comment) => VNode }) {
  const fetched = useReply("sources", { submissionId: view.id });
  const [isWhole, setWhole] = useState(false);
  const found = (view.findings ?? []).flatMap(({ rule, places }) =>
    places.slice(0, isWhole ? undefined : MOST_PLACES).map(({ message, ...place }, index): Comment => {
      return { ...place, id: `${rule} ${index}`, text: visible(message), marks: 0, towards: "mark" };
    }),
  );
  const onLines = [...(view.comments ?? []), ...found].filter(({ line }) => line);
  const byFile = groupBy(onLines, ({ file }) => file);
  return (
    <Loaded from={fetched} quiet>
      {({ sources }) => (
        <>
          <Checkbox label="Show all the code" checked={isWhole} onChange={setWhole} />
          {onLines.filter(({ file }) => !sources.some(({ path }) => path === file)).map(card)}
          {sources.map(({ path, text }) => {
            const [own, length] = [byFile.get(path) ?? [], linesOf(text).length];
            const isNear = (at: number, around: number) =>
              own.some(({ line = 0, lastLine = line }) => line - around <= at && at <= lastLine + around);
            return (
              (isWhole || own.length > 0) && (
                <SourceFile
                  key={path}
                  {...{ path, text }}
                  isShown={(line) => isWhole || isNear(line, LINES_AROUND)}
                  classOf={(line) => (isNear(line, 0) ? "is-commented" : "")}
                  under={(line) =>
                    own.filter((one) => Math.min(lastLineOf(one) ?? 0, length) === line).map(card)
                  }
                />
              )
            );
          })}
        </>
      )}
    </Loaded>
  );
}

function LookAgain({
  view: { id: submissionId, assignmentId, isReleased },
  changes,
}: Pick<ReviewProps, "view" | "changes">) {
  const fetched = useReply("questions", { assignmentId }, { refreshOn: changes });
  const [text, setText] = useDraft<string | null>(`look again ${submissionId}`, null);
  const action = useAction();
  const requests = (fetched.value?.questions ?? [])
    .filter(({ kind }) => kind === "look-again")
    .toSorted((one, other) => one.askedAt.localeCompare(other.askedAt));
  async function send() {
    if (!text?.trim()) refuse("Say which part of the mark you think is wrong, and why.", "text");
    await call("askToLookAgain", { submissionId }, { body: { text } });
    setText(undefined);
    fetched.reload();
  }
  const canAsk = isReleased && fetched.value && requests.every(({ answer }) => answer);
  return (
    <>
      {requests.map(({ id, askedAt, text, answer }) => (
        <blockquote key={id} class="teacher-comment">
          <b>
            You asked on <Time at={askedAt} format="short" />
          </b>
          <p dir="auto">{text}</p>
          <b>{answer ? `${answer.by} answered` : "There is no answer yet. It will appear here."}</b>
          {answer && <p dir="auto">{answer.text}</p>}
        </blockquote>
      ))}
      {canAsk &&
        (text === null ? (
          <div class="row">
            <Button onClick={() => setText("")}>Ask for the mark to be looked at again</Button>
          </div>
        ) : (
          <Form
            {...{ action, send }}
            submit="Send the request"
            fields={["text"]}
            buttons={<Button onClick={() => setText(undefined)}>Cancel</Button>}
          >
            <TextArea
              label="What should be looked at again?"
              value={text}
              onInput={setText}
              error={action.errorOf("text")}
            />
          </Form>
        ))}
    </>
  );
}
