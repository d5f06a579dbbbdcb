// The screen where staff review an assignment's submissions, one after another.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { REVIEWING_SECONDS } from "../../../classroom/api/review-screen.ts";
import { counted } from "../../../core/text.ts";
import { ApiFailure, call } from "../../classes/api.ts";
import { ClassPage, Empty, Loaded, signedIn } from "../../classes/frame.tsx";
import { useAssignment } from "../../classes/live.ts";
import { useFetched } from "../../classes/requests.ts";
import { useDraft } from "../../classes/session.ts";
import { useListener } from "../../platform/hooks.ts";
import { useKeys } from "../../platform/keys.ts";
import { Button, IconButton, LinkButton } from "../../ui/button.tsx";
import { notify } from "../../ui/notices.tsx";
import { AttemptReview } from "./attempt.tsx";
import type { Pending } from "./edits.ts";
import { focusPane } from "./fields.tsx";
import { KeysHelp, useShift } from "./keys.tsx";
import { ListDialog } from "./list-dialog.tsx";
import { Refusals } from "./notes.tsx";
import type { Outbox } from "./outbox.ts";
import "./styles.ts";
import { Reviewing } from "./reviewing.ts";

const LEFT_UNSAVED =
  "Some changes to a review are not saved yet. Open the review again in this tab to save them.";

function orSay(work: Promise<unknown>): Promise<unknown> {
  return work.catch((error) => {
    if (!(error instanceof ApiFailure)) throw error;
    notify(error.message);
  });
}

/** Keeps the visit in step with the server for as long as the screen is open. */
function useReviewing(assignmentId: string, firstId?: string) {
  const [kept, keep] = useDraft<readonly Pending[]>(`review ${assignmentId}`, []);
  const [reviewing] = useState(() => new Reviewing(call, assignmentId, kept, keep));
  const { outbox, screen, withOthers } = reviewing;
  const live = useAssignment(assignmentId);
  async function fetchScreen() {
    if (screen.peek() || withOthers.peek() !== undefined) await reviewing.refresh();
    else await (firstId ? reviewing.open(firstId) : reviewing.next());
    return true;
  }
  const fetched = useFetched(assignmentId, fetchScreen, live.changes);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || fetched.reload(), REVIEWING_SECONDS * 1000);
    return () => {
      clearInterval(timer);
      void outbox.close().then((isSent) => isSent || notify(LEFT_UNSAVED, { lasting: true }));
    };
  }, []);
  useListener("online", () => outbox.flush());
  useListener("visibilitychange", () => outbox.flush());
  useListener("beforeunload", (event) => {
    if (outbox.waiting.peek().length + outbox.refused.peek().length === 0) return;
    void outbox.flush();
    event.preventDefault();
  });
  return { reviewing, fetched, assignment: live.value };
}

export const ReviewingScreen = signedIn(({ params: [assignmentId, firstId] }) => {
  const { reviewing, fetched, assignment } = useReviewing(assignmentId, firstId);
  const [screen, entries, withOthers] = [
    reviewing.screen.value,
    reviewing.entries.value,
    reviewing.withOthers.value,
  ];
  const [isListed, setListed] = useState(false);
  const [isMoving, setMoving] = useState(false);
  const home = `/assignments/${assignmentId}`;
  const id = screen?.submission.id;
  // The router would draw the whole screen afresh, and what is fetched ahead would be lost.
  useLayoutEffect(() => {
    if (id || withOthers !== undefined)
      history.replaceState(null, "", `#${home}/review${id ? `/${id}` : ""}`);
  }, [id, withOthers]);
  const refusals = reviewing.outbox.refused.value.length;
  useEffect(() => void (refusals > 0 && focusPane()), [refusals]);

  /** A second press while the first is under way would skip a submission unseen. */
  function move(work: () => Promise<unknown>) {
    if (isMoving) return;
    setMoving(true);
    void orSay(work()).finally(() => setMoving(false));
  }
  const open = (submissionId: string) => move(() => reviewing.open(submissionId));
  const [next, back] = [() => move(() => reviewing.next()), () => move(() => reviewing.back())];
  const undo = (way: "undo" | "redo") =>
    orSay(
      reviewing
        .undo(way)
        .then((wasOne) =>
          notify(wasOne ? { undo: "Undone.", redo: "Redone." }[way] : `There is nothing to ${way}.`),
        ),
    );
  const [toUndo, toRedo] = [() => undo("undo"), () => undo("redo")];
  const isShifted = useShift();
  useKeys({
    z: () => (isShifted.current ? toRedo() : toUndo()),
    "Mod+z": toUndo,
    "Mod+Shift+z": toRedo,
    "Mod+y": toRedo,
    p: back,
    l: () => setListed(true),
    n: screen ? undefined : next,
  });

  const reviewed = entries.filter(({ isReviewed }) => isReviewed).length;
  const progress = entries.length > 0 ? `${reviewed} of ${entries.length} reviewed` : undefined;
  const title = assignment?.title ?? screen?.title ?? "Review";
  return (
    <ClassPage
      class="review-page"
      title={screen?.submission.authors.join(", ") ?? title}
      subtitle={[screen && title, progress].filter(Boolean).join(" · ")}
      back={{ to: home, label: "The class table" }}
      help={<KeysHelp />}
      helpTitle="Reviewing with the keyboard"
      tools={
        <>
          <SaveState outbox={reviewing.outbox} />
          <IconButton icon="undo" label="Undo" shortcut="Z" onClick={toUndo} />
          <IconButton icon="text" label="All submissions" shortcut="L" onClick={() => setListed(true)} />
        </>
      }
      moreTools={
        <>
          <IconButton icon="redo" label="Redo" shortcut="Shift+Z" onClick={toRedo} />
          <IconButton icon="left" label="Previous submission" shortcut="P" onClick={back} />
        </>
      }
    >
      <Refusals reviewing={reviewing} open={open} />
      <Loaded from={fetched}>
        {() =>
          screen ? (
            <AttemptReview key={id} {...{ reviewing, screen, open, next }} />
          ) : (
            <Empty
              title={
                entries.length > 0 && reviewed === entries.length
                  ? "Everything is reviewed"
                  : "Nothing else to review now"
              }
            >
              {Boolean(withOthers) && (
                <p>Still open on someone else's screen: {counted(withOthers ?? 0, "submission")}.</p>
              )}
              <div class="row">
                <Button shortcut="N" onClick={next}>
                  Check again
                </Button>
                <LinkButton kind="primary" to={home}>
                  Go to the class table
                </LinkButton>
              </div>
            </Empty>
          )
        }
      </Loaded>
      {isListed && <ListDialog {...{ reviewing, assignment, open }} onClose={() => setListed(false)} />}
    </ClassPage>
  );
});

function SaveState({ outbox: { waiting, refused, trouble } }: { outbox: Outbox }) {
  const isFailing = trouble.value !== undefined || refused.value.length > 0;
  const count = counted(waiting.value.length + refused.value.length, "change");
  return (
    <p class={`save-state ${isFailing ? "tag tag-bad" : "muted"}`} title={trouble.value}>
      <span role="status">{isFailing && `${count} not saved`}</span>
      {!isFailing && (waiting.value.length > 0 ? "Saving…" : "Saved")}
    </p>
  );
}
