// What the reviewer must know before reading the code, each with the way to deal with it.
import { useState } from "preact/hooks";
import { isWaiting } from "../../../classroom/api/common.ts";
import type { Question } from "../../../classroom/api/questions.ts";
import type { ReviewScreen } from "../../../classroom/api/review-screen.ts";
import { visible } from "../../../classroom/reports/display.ts";
import { call } from "../../classes/api.ts";
import { Checkbox, Failure, Input } from "../../classes/form.tsx";
import { Note } from "../../classes/frame.tsx";
import { refuse, useAction } from "../../classes/requests.ts";
import { useDraft } from "../../classes/session.ts";
import { signed } from "../../classes/source.tsx";
import { Time } from "../../classes/time.tsx";
import { useKeys } from "../../platform/keys.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/field.tsx";
import { type Edit, parseMarks } from "./edits.ts";
import { Prose } from "./fields.tsx";
import type { Reviewing } from "./reviewing.ts";
import type { Review } from "./use-review.ts";

export function Notes({ review, open }: { review: Review; open: (id: string) => void }) {
  const { screen, state, reviewing } = review;
  const { submission, reviewer, counting, otherReview, attempts, requests } = screen;
  const [isSetting, setSetting] = useState(false);
  const isFlagged = state.status === "needs-a-look" && state.review.settled === undefined;
  const canAccept = isFlagged && submission.tasks !== undefined;
  const accept = () => review.change({ settled: true });
  const numberOf = (id: string) => attempts.findIndex((one) => one.id === id) + 1;
  useKeys({ y: canAccept ? accept : undefined, t: () => setSetting(true) });
  const resolutions = (
    <div class="row">
      {canAccept && (
        <Button shortcut="Y" onClick={accept}>
          Accept the mark
        </Button>
      )}
      <Button shortcut="G" onClick={() => review.focus("settled")}>
        Give a mark
      </Button>
      <Button shortcut="T" onClick={() => setSetting(true)}>
        Change a setting
      </Button>
    </div>
  );
  return (
    <>
      {isFlagged && (
        <Note action={resolutions}>
          <b>Flagged.</b> {visible(state.reason ?? "")}
        </Note>
      )}
      {isWaiting(state) && (
        <Note kind="plain">This attempt is being marked. The result will appear here.</Note>
      )}
      {reviewer && <Note kind="plain">{reviewer} has this submission open too.</Note>}
      {counting && counting !== submission.id && (
        <Note action={<Button onClick={() => open(counting)}>Open attempt {numberOf(counting)}</Button>}>
          This is attempt {numberOf(submission.id)}, but attempt {numberOf(counting)} counts.
        </Note>
      )}
      {otherReview && (
        <Note
          action={
            <Button shortcut="I" onClick={review.carryOver}>
              Carry the review over
            </Button>
          }
        >
          This student's attempt {numberOf(otherReview.submissionId)} has a review, and this one has none.
        </Note>
      )}
      {requests.map((request, index) => (
        <Request key={request.id} {...{ request, reviewing }} hasKey={index === 0} />
      ))}
      {isSetting && <Settings {...{ screen, reviewing }} onClose={() => setSetting(false)} />}
    </>
  );
}

function Request({
  request,
  reviewing,
  hasKey,
}: {
  request: Question;
  reviewing: Reviewing;
  hasKey: boolean;
}) {
  const { id: questionId, text, askedAt, answer } = request;
  const [draft, setDraft] = useDraft(`answer ${questionId}`, answer?.text ?? "");
  const [wanted, want] = useState<object>();
  const action = useAction();
  useKeys({ q: hasKey ? () => want({}) : undefined });
  const send = () =>
    action.run(async () => {
      await call("answer", { assignmentId: reviewing.assignmentId, questionId }, { body: { text: draft } });
      await reviewing.refresh();
      setDraft(undefined);
      want(undefined);
    });
  return (
    <div class="remark request">
      <p dir="auto">
        <b>
          Asked to look again, <Time at={askedAt} format="short" />:
        </b>{" "}
        {text}
      </p>
      {answer && !wanted ? (
        <>
          <p dir="auto">
            <b>{answer.by} answered:</b> {answer.text}
          </p>
          <Button onClick={() => want({})}>Change the answer</Button>
        </>
      ) : (
        <>
          <Prose
            label="Your answer"
            shortcut="Q"
            most={10_000}
            value={draft}
            {...{ wanted }}
            onChange={setDraft}
            onEnter={send}
          />
          <Button shortcut="Enter" disabled={action.isBusy} onClick={send}>
            Send the answer
          </Button>
          <Failure of={action} />
        </>
      )}
    </div>
  );
}

interface SettingsProps {
  readonly screen: ReviewScreen;
  readonly reviewing: Reviewing;
  readonly onClose: () => void;
}

function Settings({ screen: { settings, submission }, reviewing, onClose }: SettingsProps) {
  const [seconds, setSeconds] = useState(`${settings.timeout ?? ""}`);
  const [looseSpace, setLooseSpace] = useState(settings.looseSpace ?? false);
  const [file, setFile] = useState(settings.file ?? "");
  const action = useAction();
  async function markAgain() {
    const timeout = parseMarks(seconds);
    if (Number.isNaN(timeout)) refuse("Type a number of seconds.", "timeout");
    const body = { timeout, looseSpace: looseSpace || null, file: file.trim() || null };
    await call("markAgain", { submissionId: submission.id }, { body });
    await reviewing.refresh();
    onClose();
  }
  return (
    <Dialog
      title="Mark this attempt again"
      onClose={onClose}
      submit={{ label: "Mark again", run: () => action.run(markAgain) }}
    >
      <Input
        label="Seconds for each answer"
        hint="Leave it empty for the assignment's own limit."
        inputMode="decimal"
        value={seconds}
        onInput={setSeconds}
        error={action.errorOf("timeout")}
      />
      <Checkbox label="Ignore differences in white space" checked={looseSpace} onChange={setLooseSpace} />
      <TextField
        label="Other settings"
        hint="Lines as in a settings file, such as main: game.py"
        rows={3}
        value={file}
        onInput={setFile}
        error={action.errorOf("file")}
      />
      <Failure of={action} fields={["timeout", "file"]} />
    </Dialog>
  );
}

function inWords(edit: Edit): string {
  if (edit.kind === "review") {
    const { rubric, findings, ...plain } = edit.body;
    const fields = Object.entries({ ...plain, ...rubric, ...findings });
    return fields.map(([name, value]) => `${name}: ${value ?? "none"}`).join(", ");
  }
  if (edit.kind === "delete") return "remove a comment";
  if (edit.kind === "carry-over") return "carry the review over";
  const { text = "a reusable comment", marks } = edit.body;
  return marks ? `${text} (${signed(marks)})` : text;
}

/** A change that the server refused stays here, with its words, until the reviewer decides. */
export function Refusals({ reviewing, open }: { reviewing: Reviewing; open: (id: string) => void }) {
  const { outbox, screen } = reviewing;
  return outbox.refused.value.map((pending, index) => (
    <Note
      key={index}
      action={
        pending.submissionId === screen.value?.submission.id ? (
          <div class="row">
            <Button onClick={() => outbox.decide(pending, true)}>Save mine</Button>
            <Button onClick={() => outbox.decide(pending, false)}>Discard mine</Button>
          </div>
        ) : (
          <Button onClick={() => open(pending.submissionId)}>Open that submission</Button>
        )
      }
    >
      {pending.refusal} <b>Yours:</b> {inWords(pending.edit)}
    </Note>
  ));
}
