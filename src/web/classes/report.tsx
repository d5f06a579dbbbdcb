// What the marker found in one attempt.

import { isWaiting } from "../../classroom/api/common.ts";
import type { Attempt, SubmissionView } from "../../classroom/api/submissions.ts";
import { FULL_MARKS } from "../../classroom/marking/formula.ts";
import { visible } from "../../classroom/reports/display.ts";
import { counted, formatNumber } from "../../core/text.ts";
import { addStyles } from "../platform/styles.ts";
import { Icon } from "../ui/icon.tsx";
import { Note } from "./frame.tsx";
import styles from "./report.css?inline";

addStyles(styles);

type Task = NonNullable<SubmissionView["tasks"]>[number];

/** An attempt's mark, or why it has none, in a few words. */
export function outcomeOf({ status, place, mark }: Pick<Attempt, "status" | "place" | "mark">): string {
  if (status === "queued")
    return place === undefined ? "In the queue" : `Number ${formatNumber(place)} in the queue`;
  if (status === "marking") return "Being marked";
  return mark === undefined ? "Needs review" : `${mark}/${FULL_MARKS}`;
}

export function Outcome({ of }: { of: Attempt }) {
  const kind = isWaiting(of)
    ? "plain"
    : of.mark === undefined
      ? "bad"
      : of.mark === FULL_MARKS
        ? "good"
        : "mark";
  return <span class={`tag tag-${kind}`}>{outcomeOf(of)}</span>;
}

/** A program's own text, in its own columns. */
export function Printed({ text }: { text: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <pre class="printed" tabIndex={0}>
      {text}
    </pre>
  );
}

const shown = (text: string) => text.split("\n").map(visible).join("\n");

/** The report of an attempt that has been marked or flagged. */
export function Report({ of, isPractice }: { of: Partial<SubmissionView>; isPractice?: boolean }) {
  const { tasks = [], notes = [], compileErrors, reason, heldBack, screen, maps, text } = of;
  const firstFailed = tasks.find(({ checks }) => checks.some(({ status }) => status === "failed"));
  const findings = of.review?.findings ?? [];
  return (
    <div class="report stack">
      <Total of={of} />
      {reason && (
        <Note>
          <b>
            {isPractice
              ? "If you hand this in, a teacher will need to review it."
              : "A teacher needs to review this attempt."}
          </b>{" "}
          {visible(reason)}
        </Note>
      )}
      {reason && screen && <Printed text={shown(screen)} />}
      {heldBack && (
        <Note kind="plain">
          This leaves out {counted(heldBack, "hidden check")} until the marks are released, so the mark may
          change.
        </Note>
      )}
      {compileErrors && (
        <>
          <Note>The program does not build.</Note>
          <Printed
            text={compileErrors
              .map(({ file, line, message }) => shown(`${file}${line ? `, line ${line}` : ""}: ${message}`))
              .join("\n")}
          />
        </>
      )}
      {!compileErrors && tasks.length > 0 && (
        <div>
          {tasks.map((task) => (
            <TaskLine key={task.name} task={task} isOpen={task === firstFailed} />
          ))}
        </div>
      )}
      {[...notes, ...(maps ? [`Maps: ${maps.summary}`] : [])].map((note) => (
        <p key={note}>{visible(note)}</p>
      ))}
      {findings.length > 0 && (
        <details>
          <summary>{counted(findings.length, "remark")} on the code</summary>
          <ul class="report-list">
            {findings.map(({ file, line, message }, index) => (
              <li key={index}>
                <code>{visible(`${file}:${line}`)}</code> {visible(message)}
              </li>
            ))}
          </ul>
        </details>
      )}
      {text && (
        <details>
          <summary>The whole report as text</summary>
          <Printed text={text} />
        </details>
      )}
    </div>
  );
}

function Total({
  of: { mark, correctness, daysLate = 0, parts = [], heldBack },
}: {
  of: Partial<SubmissionView>;
}) {
  if (mark === undefined) return null;
  const terms = [
    correctness !== undefined && correctness !== mark && `Correctness ${correctness}`,
    ...parts.map(
      ({ title, marks, most }) => marks !== undefined && most !== undefined && `${title} ${marks}/${most}`,
    ),
    daysLate > 0 && `${counted(daysLate, "day")} late`,
    heldBack && "So far",
  ];
  return (
    <p class="report-total">
      <span>
        <b>{mark}</b>/{FULL_MARKS}
      </span>{" "}
      <span class="muted">{terms.filter(Boolean).join(" · ")}</span>
    </p>
  );
}

const SIGNS = { passed: "check", failed: "close", blocked: "minus" } as const;

function TaskLine({ task, isOpen }: { task: Task; isOpen: boolean }) {
  const { name, score, max, passed, checks, feedback } = task;
  const status = passed ? "passed" : checks.some((check) => check.status === "failed") ? "failed" : "blocked";
  return (
    <details class="report-task" open={isOpen}>
      <summary class={`report-${status}`}>
        <Icon name={SIGNS[status]} />
        <b>{visible(name)}</b>
        {!task.counted && score > 0 && <span class="muted">counts once the earlier tasks pass</span>}
        <span>
          {score}/{max}
        </span>
      </summary>
      {feedback && <Printed text={feedback} />}
      <ul class="report-list">
        {checks.map((check, index) => (
          <li key={index} class={`report-${check.status}`}>
            <Icon name={SIGNS[check.status]} />
            {visible(check.name)}
            <span class="visually-hidden">: {check.status}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
