import { useEffect } from "preact/hooks";
import type { Finding, TaskResult } from "../../../../classroom/marking/scheme.ts";
import { visible } from "../../../../classroom/reports/display.ts";
import { blockedNote } from "../../../../classroom/reports/feedback.ts";
import { noteLines, totalLines } from "../../../../classroom/reports/text.ts";
import { formatNumber } from "../../../../core/text.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Icon } from "../../../ui/icon.tsx";
import type { Report } from "../running/runs.ts";
import { useStrayFocus } from "../stray-focus.ts";
import { FindingNote } from "./finding-note.tsx";

type MarksReport = Report & { kind: "marks" };

interface MarksProps {
  readonly report: MarksReport;
  readonly onShow: (finding: Finding) => void;
}

const CRASH = "But then the program crashes. Fix the crash to pass: see the note under the code.";

const isComplete = ({ score, max }: TaskResult) => score === max;

/** The marker's report, in its own words. A lesson has only some of the checks, so it gets no mark. */
export function Marks({
  report,
  onShow,
  isLesson,
  hasFixedCases,
}: MarksProps & { isLesson: boolean; hasFixedCases: boolean }) {
  const { marking } = report;
  const { tasks } = marking;
  const checks = tasks.flatMap((task) => task.checks);
  const passed = checks.filter(({ status }) => status === "passed");
  const [total, ...advice] = isLesson
    ? [`Checks passed: ${passed.length} of ${checks.length}`]
    : totalLines(marking).flatMap((line) => line.split(/ (?=\(in order)/));
  const crashesAfter = report.error !== undefined && passed.length === checks.length;
  const notes = [
    ...advice,
    ...(crashesAfter ? [CRASH] : []),
    ...noteLines(marking),
    ...(marking.reason ? [`Needs review: ${marking.reason}`] : []),
  ];
  const first = tasks.find(({ checks }) => checks.some(({ status }) => status === "failed"));
  useEffect(() => announce(`${report.isPassed ? "Passed. " : ""}${total}`), [report]);

  return (
    <div class="marks">
      <h2 ref={useStrayFocus()} tabIndex={-1}>
        {total}
      </h2>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {tasks.map((task) => (
        <details key={task.name} open={task === first}>
          <summary class={isComplete(task) ? "verdict-good" : "verdict-bad"}>
            <Icon name={isComplete(task) ? "check" : "close"} />
            <b>{visible(task.name)}</b>
            <span class="muted">{blockedNote(task)}</span>
            {formatNumber(task.score)}/{formatNumber(task.max)}
          </summary>
          <Checks {...{ task, report, onShow }} />
        </details>
      ))}
      {!hasFixedCases && <p class="muted">Seed {marking.options.seed}. Each check uses different inputs.</p>}
    </div>
  );
}

function Checks({ task: { name, checks }, report, onShow }: MarksProps & { task: TaskResult }) {
  const causes = checks.map((check) => (check.status === "failed" ? check.finding.cause : undefined));
  return (
    <ul>
      {checks.map((check, index) => (
        <li key={index}>
          <p>
            <span aria-hidden="true">{{ passed: "✓", failed: "✗", blocked: "–" }[check.status]} </span>
            {visible(check.title)}
            <span class={check.status === "blocked" ? "muted" : "visually-hidden"}>
              :{" "}
              {check.status === "blocked"
                ? `blocked by ${check.by === name ? "the mistake above" : check.by}`
                : check.status}
            </span>
          </p>
          {check.status === "failed" && causes.indexOf(check.finding.cause) === index && (
            <FindingNote finding={check.finding} options={report.marking.options} onShow={onShow} />
          )}
        </li>
      ))}
    </ul>
  );
}
