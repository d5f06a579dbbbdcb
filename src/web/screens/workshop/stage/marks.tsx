import { useEffect } from "preact/hooks";
import { statusOf } from "../../../../classroom/marking/marking.ts";
import type { Finding, TaskResult } from "../../../../classroom/marking/scheme.ts";
import { NO_PAINT, visible } from "../../../../classroom/reports/display.ts";
import { blockedNote, drawDifference, findingLines } from "../../../../classroom/reports/feedback.ts";
import { noteLines, totalLines } from "../../../../classroom/reports/text.ts";
import { formatNumber } from "../../../../core/text.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { CodeBlock } from "../brief.tsx";
import type { Report } from "../running/runs.ts";

type MarksReport = Report & { kind: "marks" };

interface MarksProps {
  readonly report: MarksReport;
  readonly onShow: (finding: Finding) => void;
}

const isComplete = ({ score, max }: TaskResult) => score === max;

/** The marker's report, in its own words. A lesson shows only the tasks that it has come to. */
export function Marks({ report, onShow }: MarksProps) {
  const { marking, wanted } = report;
  const tasks = marking.tasks.filter(({ name }) => wanted?.includes(name) ?? true);
  const [total, ...advice] =
    tasks.length < marking.tasks.length
      ? [`Tasks complete: ${tasks.filter(isComplete).length} of ${tasks.length}`]
      : totalLines(marking);
  const status = statusOf(marking);
  const notes = [
    ...advice,
    ...noteLines(marking),
    ...(status.status === "marked" ? [] : [`Needs a look: ${status.reason}`]),
  ];
  // A task that is not asked for yet may still hold the mistake that blocks one that is.
  const blockers = tasks.flatMap(({ checks }) =>
    checks.flatMap((check) => (check.status === "blocked" ? check.by : [])),
  );
  const listed = marking.tasks.filter((task) => tasks.includes(task) || blockers.includes(task.name));
  const first = listed.find(({ checks }) => checks.some(({ status }) => status === "failed"));
  useEffect(() => announce(`${report.isPassed ? "Passed. " : ""}${total}`), [report]);

  return (
    <div class="marks">
      <h2>{total}</h2>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {listed.map((task) => (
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
      <p class="muted">Seed {marking.options.seed}. Each check plays other inputs.</p>
    </div>
  );
}

function Checks({ task: { checks }, report, onShow }: MarksProps & { task: TaskResult }) {
  const causes = checks.map((check) => (check.status === "failed" ? check.finding.cause : undefined));
  return (
    <ul>
      {checks.map((check, index) => (
        <li key={index}>
          <p>
            <span aria-hidden="true">{{ passed: "✓", failed: "✗", blocked: "–" }[check.status]} </span>
            {visible(check.title)}
            <span class={check.status === "blocked" ? "muted" : "visually-hidden"}>
              : {check.status === "blocked" ? `blocked by ${check.by}` : check.status}
            </span>
          </p>
          {check.status === "failed" && causes.indexOf(check.finding.cause) === index && (
            <FindingNote finding={check.finding} report={report} onShow={onShow} />
          )}
        </li>
      ))}
    </ul>
  );
}

interface FindingNoteProps extends Partial<MarksProps> {
  readonly report: MarksReport;
  readonly finding: Finding;
  /** Without the input and the screen. */
  readonly isBrief?: boolean;
}

export function FindingNote({ finding, report, onShow, isBrief }: FindingNoteProps) {
  const { difference, isHidden } = finding;
  const [cause, ...rest] = findingLines(finding, report.marking.options);
  const lines = isBrief
    ? difference
      ? drawDifference(difference, NO_PAINT)
      : []
    : rest.filter((line) => line !== "" && !line.startsWith("Repeat"));
  return (
    <div class="finding">
      <p>{cause}</p>
      {lines.length > 0 && <CodeBlock text={lines.join("\n")} />}
      {onShow && !isHidden && (
        <Button icon="skip" onClick={() => onShow(finding)}>
          Go to the line
        </Button>
      )}
    </div>
  );
}
