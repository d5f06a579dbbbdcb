import { counted } from "../../../core/text.ts";
import type { Assessment, Marking } from "../../marking/final-mark.ts";
import { FULL_MARKS } from "../../marking/formula.ts";
import { hasFailed } from "../../marking/scheme.ts";
import type { ClassRow } from "../../roster/class-row.ts";
import { clipped, paintWith, visible } from "../display.ts";
import { blockedNote, FLAG_SCREEN_LINES, feedbackBlocks, screenLines } from "../feedback.ts";
import { NO_REPORT } from "../review.ts";
import { describeCompileError, titleOfCriterion, totalLines } from "../text.ts";
import { Bar, Figures, htmlPage, Section, Table } from "./page.tsx";
import { commentText, type PageReview, Sources } from "./source.tsx";

// The wording is the terminal's. Its colours travel between control characters, which `visible` lets no text keep.
const PAINT = paintWith((text, style) => `\x01${style}\x02${text}\x01`);

/** That of a mistake's details in the terminal. */
const INDENT = /(?<=^|\n) {2}/g;

function painted(text: string) {
  return text.split("\x01").map((piece, index) => {
    const [name, words] = piece.split("\x02");
    if (words === undefined) return piece;
    return (
      <span key={index} class={name}>
        {words}
      </span>
    );
  });
}

/** It is made from one row alone, so it can tell of nobody else. Like Gradescope's report, it leaves out the seed. */
export function studentPage(
  title: string,
  row: ClassRow,
  assessment: Assessment | undefined,
  review: PageReview = {},
): string {
  const onWholeWork = review.comments?.filter(({ file }) => file === undefined).map(commentText) ?? [];
  const content = assessment ? (
    <>
      <Figures
        of={[
          ["Mark", row.mark ?? "Not final", row.mark === undefined ? undefined : FULL_MARKS],
          ["Correctness", row.totals?.correctness, FULL_MARKS],
          ["Design", row.totals?.design, assessment.options.assignment.formula.mostForDesign],
          ["Bonus", row.totals?.bonus || undefined, assessment.options.assignment.formula.mostBonus],
          ["Late", row.daysLate ? counted(row.daysLate, "day") : undefined],
        ]}
      />
      {row.team && <p>This is the work of your team, {visible(row.team)}.</p>}
      <Comment text={[review.comment ?? row.enrolled?.comment, ...onWholeWork].filter(Boolean).join("\n")} />
      {row.status === "needs-a-look" && <Flagged assessment={assessment} />}
      {assessment.totals && <Tasks marking={assessment} isFinal={row.mark !== undefined} />}
      {assessment.totals && <Mistakes marking={assessment} />}
      <Notes assessment={assessment} />
      <Design assessment={assessment} />
      <Sources assessment={assessment} review={review} />
    </>
  ) : (
    <>
      <Section title="Nothing was handed in" tone="held">
        <p>No work was found under your name. If you did hand some in, tell your teacher.</p>
        {row.mark !== undefined && <p>Your teacher has set the mark to {row.mark}.</p>}
      </Section>
      <Comment text={row.enrolled?.comment} />
    </>
  );
  return htmlPage(title, row.enrolled?.name ?? row.name, content);
}

function Comment({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <Section title="Your teacher's comment">
      {text.split(/\n+/).map((line, index) => (
        <p key={index} dir="auto">
          {visible(line)}
        </p>
      ))}
    </Section>
  );
}

/** The row's own reason may come from the roster, and name another student. */
function Flagged({ assessment }: { assessment: Assessment }) {
  const { reason = "", screen } = assessment;
  return (
    <Section title="Your teacher will review this" tone="held">
      <p>{visible(reason) || "The mark is not final yet."}</p>
      {screen && <pre>{painted(screenLines(screen, FLAG_SCREEN_LINES, PAINT).join("\n"))}</pre>}
    </Section>
  );
}

function Tasks({ marking, isFinal }: { marking: Marking; isFinal: boolean }) {
  const rows = marking.tasks.map((task, index) => {
    const { name, score, max, checks } = task;
    const waits = index >= marking.totals.countedTasks && score > 0;
    const isComplete = checks.every(({ status }) => status === "passed");
    return [
      name,
      `${score} / ${max}`,
      <>
        {isComplete && <span class="good">✓ complete</span>}
        {hasFailed(task) && (
          <a class="bad" href={`#task-${index + 1}`}>
            ✗ see what went wrong
          </a>
        )}
        {!isComplete && !hasFailed(task) && <span class="held">– {blockedNote(task) || "not checked"}</span>}
        {waits && <span class="faint">, not counted yet</span>}
      </>,
    ];
  });
  const criteria = (marking.totals.rubric?.criteria ?? []).map(({ marks, most, ...criterion }) => [
    visible(titleOfCriterion(criterion)),
    `${marks ?? "–"} / ${most}`,
    marks === undefined ? "not marked yet" : "marked by your teacher",
  ]);
  const totals = totalLines(marking).filter((line) => isFinal || !line.startsWith("Mark:"));
  return (
    <Section title="Tasks">
      <Table head={["Task", "Marks", "Result"]} numbers={["Marks"]} rows={[...rows, ...criteria]} />
      {totals.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Section>
  );
}

function Mistakes({ marking: { tasks, options, compileErrors } }: { marking: Marking }) {
  if (compileErrors) {
    const lines = compileErrors.flatMap((error) => describeCompileError(error).split("\n"));
    return (
      <Section title="The program does not build" tone="bad">
        <pre>{lines.map((line) => visible(clipped(line, 400))).join("\n")}</pre>
      </Section>
    );
  }
  const wrong = tasks.filter(hasFailed);
  if (wrong.length === 0) return null;
  return (
    <Section title="What went wrong">
      {wrong.map((task) => (
        <div key={task.name} id={`task-${tasks.indexOf(task) + 1}`}>
          <h3>{task.name}</h3>
          {feedbackBlocks(task, options, PAINT, false).map(([heading, cause, ...details]) => (
            <div key={heading} class="mistake">
              <p>{painted(heading)}</p>
              {cause && <p>{painted(cause)}</p>}
              {details.some(Boolean) && <pre>{painted(details.join("\n").replace(INDENT, "").trim())}</pre>}
            </div>
          ))}
        </div>
      ))}
    </Section>
  );
}

function Notes({ assessment: { remarks, maps, report } }: { assessment: Assessment }) {
  const files = maps?.files.map(({ file, fault }) => [
    <code key={file}>{visible(file)}</code>,
    <span key="result" class={fault ? "bad" : "good"}>
      {fault ? `✗ ${visible(fault)}` : "✓ regulation"}
    </span>,
  ]);
  return (
    <>
      {maps && (
        <Section title="Your maps">
          <p>{maps.summary} This is not part of the mark above.</p>
          {files?.length ? <Table head={["File", "Result"]} rows={files} /> : null}
        </Section>
      )}
      {report && (
        <Section title="Your report" tone={report.file ? undefined : "held"}>
          <p>{report.file ? `Your teacher will read ${visible(report.file)}.` : NO_REPORT}</p>
        </Section>
      )}
      {remarks.notes.length > 0 && (
        <Section title="Notes">
          {remarks.notes.map((note) => (
            <p key={note}>{visible(note)}</p>
          ))}
        </Section>
      )}
    </>
  );
}

function Design({ assessment: { review, options, teacher } }: { assessment: Assessment }) {
  if (!review || (review.parts.length === 0 && !review.unread)) return null;
  const suggestion = (towards: "design" | "bonus", title: string, most: number) =>
    review[towards] !== undefined &&
    `The suggested ${title} is ${review[towards]} / ${most}, which ${teacher.suggested && teacher[towards] === undefined ? "counts" : "is not counted"}. `;
  const rows = review.parts.map(({ name, score, max, how }) => [
    name,
    <>
      {score} / {max}
      <Bar share={score / max} />
    </>,
    visible(how),
  ]);
  return (
    <Section title="Design">
      <p>
        {review.unread && `${visible(review.unread)} No design mark is suggested.`}
        {suggestion("design", "design mark", options.assignment.formula.mostForDesign)}
        {suggestion("bonus", "bonus", options.assignment.formula.mostBonus)}
      </p>
      {rows.length > 0 && <Table head={["Part", "Marks", "Why"]} numbers={["Marks"]} rows={rows} />}
    </Section>
  );
}
