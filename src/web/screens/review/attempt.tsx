// The review of one attempt: what was handed in on the left, and its marks on the right.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ReviewScreen } from "../../../classroom/api/review-screen.ts";
import { counted } from "../../../core/text.ts";
import { Report } from "../../classes/report.tsx";
import { announce } from "../../ui/announcer.tsx";
import { Button, Key } from "../../ui/button.tsx";
import { CodePane } from "./code-pane.tsx";
import { ReusableList } from "./comment-editor.tsx";
import { KeyHints, useReviewKeys } from "./keys.tsx";
import { MarksPanel } from "./marks-panel.tsx";
import { Notes } from "./notes.tsx";
import { AttemptsPane, LogPane, MapsPane } from "./panes.tsx";
import type { Reviewing } from "./reviewing.ts";
import { type Pane, useReview } from "./use-review.ts";

interface AttemptProps {
  readonly reviewing: Reviewing;
  readonly screen: ReviewScreen;
  readonly open: (submissionId: string) => void;
  readonly next: () => void;
}

function tabsOf({
  submission,
  attempts,
  state,
}: ReviewScreen): { pane: Pane; label: string; key?: string }[] {
  const { tasks = [], compileErrors, maps, report } = submission;
  const failed = tasks.filter(({ passed }) => !passed).length;
  const outcome = compileErrors
    ? ": does not build"
    : failed > 0
      ? `: ${counted(failed, "task")} failed`
      : "";
  return [
    { pane: "code", label: "Code" },
    { pane: "marks", label: `Marks${state.mark === undefined ? "" : `: ${state.mark}`}` },
    { pane: "report", label: `Report${outcome}`, key: "R" },
    { pane: "attempts", label: counted(attempts.length, "attempt"), key: "D" },
    ...(maps || report ? [{ pane: "maps" as const, label: "Maps and design report", key: "W" }] : []),
    { pane: "log", label: "History", key: "H" },
  ];
}

export function AttemptReview({ reviewing, screen, open, next }: AttemptProps) {
  const review = useReview(reviewing, screen, next);
  const { pane, state } = review;
  const box = useRef<HTMLElement>(null);
  const tabs = tabsOf(screen);
  useReviewKeys(review);
  useLayoutEffect(() => announce(screen.submission.authors.join(", ")), []);
  useLayoutEffect(() => {
    if (pane !== "code") box.current?.scrollTo(0, 0);
    if (!review.writing) box.current?.focus({ preventScroll: true });
  }, [pane]);
  return (
    <>
      <div class="review-notes">
        <Notes review={review} open={open} />
      </div>
      <div class="review-body" data-pane={pane} data-submission={screen.submission.id}>
        <nav class="review-tabs" aria-label="Parts of the submission">
          {tabs.map(({ pane: own, label, key }) => (
            <button
              key={own}
              type="button"
              class={`tab-${own}`}
              aria-current={own === pane}
              onClick={() => review.setPane(own)}
            >
              {label} <Key name={key} />
            </button>
          ))}
        </nav>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section ref={box} class="review-pane card" tabIndex={0} aria-label="The submission">
          {(pane === "code" || pane === "marks") && <CodePane review={review} />}
          {pane === "report" && (
            <Report of={{ ...screen.submission, mark: undefined, reason: state.reason }} />
          )}
          {pane === "attempts" && <AttemptsPane screen={screen} open={open} />}
          {pane === "maps" && <MapsPane screen={screen} />}
          {pane === "log" && <LogPane review={review} />}
        </section>
        <MarksPanel review={review} />
        <ReusableList review={review} />
      </div>
      <div class="review-actions bar">
        <KeyHints />
        <Button shortcut="C" onClick={() => review.write()}>
          Comment
        </Button>
        <Button shortcut="S" onClick={review.skip}>
          Skip
        </Button>
        <Button kind="primary" shortcut="N" onClick={review.finish}>
          Finish and go on
        </Button>
      </div>
    </>
  );
}
