import { firstOfEach, groupsOf } from "../../../core/groups.ts";
import { counted } from "../../../core/text.ts";
import type { Assessment } from "../../marking/final-mark.ts";
import { FULL_MARKS } from "../../marking/formula.ts";
import { failuresOf } from "../../marking/scheme.ts";
import type { SourceFile } from "../../program.ts";
import { isBanned, type MapsReview } from "../../review/review.ts";
import type { ClassRow } from "../../roster/class-row.ts";
import type { Similarity } from "../../similarity/similarity.ts";
import { clipped, visible } from "../display.ts";
import { mapFaults } from "../review.ts";
import { Bar, Figures, htmlPage, Name, Section, Table } from "./page.tsx";
import { SimilarWork } from "./similar.tsx";

const MOST_MISTAKES = 12;
const BAND = 10;

interface Mistake {
  readonly title: string;
  readonly example: string;
}

/** What the index keeps of one student. */
export interface Entry extends ClassRow {
  /** The file name of their page. */
  readonly page: string;
  readonly mistakes: readonly Mistake[];
  readonly hasWork: boolean;
  readonly sources: readonly SourceFile[];
  readonly suggestedDesign?: number;
  readonly maps?: MapsReview;
  /** The written report's name in the submission, if there is one, and the name of its copy beside this page. */
  readonly report?: { readonly file?: string; readonly copy?: string };
}

/** Each kind once. A check that another's failure blocked is no mistake. */
export function mistakesOf(assessment: Assessment): Mistake[] {
  const { tasks = [], compileErrors = [] } = assessment.totals ? assessment : {};
  const all = [
    ...compileErrors.map(({ message }) => ({ title: "Does not build", example: message.split("\n")[0] })),
    ...tasks.flatMap((task) =>
      failuresOf(task).map(({ title, finding }) => ({
        title: `${task.name}: ${title}`,
        example: finding.cause,
      })),
    ),
    ...(assessment.review?.findings ?? []).map(({ rule, message }) => ({
      title: `${isBanned(rule) ? "Banned" : "Design"}: ${rule}`,
      example: message,
    })),
  ];
  return firstOfEach(all, ({ title }) => title);
}

/** In `similarity`, each student's id is their place in `entries`. */
export function teacherPage(title: string, entries: readonly Entry[], similarity: Similarity): string {
  const flagged = entries.filter(({ status }) => status === "needs-a-look");
  const missing = entries.filter(({ status }) => status === "missing");
  const strangers = entries.filter(({ isOffRoster }) => isOffRoster);
  const marks = entries.flatMap(({ mark }) => mark ?? []).sort((a, b) => a - b);
  const middle = (marks[(marks.length - 1) >> 1] + marks[marks.length >> 1]) / 2;
  const reasons = flagged.map((entry) => [link(entry), visible(entry.reason ?? "")]);
  return htmlPage(
    title,
    "The class",
    <>
      <p>This page is for the teacher: it names every student. Hand out only each student's own page.</p>
      <Figures
        of={[
          ["Handed in", entries.filter(({ hasWork }) => hasWork).length],
          ["Marked", entries.length - missing.length - flagged.length],
          ["Flagged", flagged.length],
          ["Missing", missing.length || undefined],
          ["Median mark", marks.length > 0 ? Number(middle.toFixed(2)) : undefined],
        ]}
      />
      {flagged.length > 0 && (
        <Section title="Flagged work" tone="held">
          <Table head={["Student", "Why"]} rows={reasons} />
          <p class="faint">
            They get no mark in the gradebook yet. Remove the cause, or put <code>yes</code> or the final mark
            in the roster's column <code>settled</code>, and run the command again.
          </p>
        </Section>
      )}
      {missing.length + strangers.length > 0 && (
        <Section title="Differences from the roster" tone="held">
          {missing.length > 0 && <p>Nothing handed in: {links(missing)}</p>}
          {strangers.length > 0 && <p>Work that matches no student: {links(strangers)}</p>}
        </Section>
      )}
      {marks.length > 0 && <Spread marks={marks} leftOut={entries.length - marks.length} />}
      <CommonMistakes entries={entries.filter(({ status }) => status !== "missing")} />
      <MapFaults entries={entries} />
      <SimilarWork of={similarity} nameOf={(id) => entries[Number(id)].name} />
      <Everyone entries={entries} />
    </>,
  );
}

const link = ({ page, name }: Entry) => (
  <a href={encodeURIComponent(page)}>
    <Name of={name} />
  </a>
);

// Names may hold commas.
const links = (entries: readonly Entry[]) => entries.map((entry, index) => [index > 0 && " · ", link(entry)]);

function Spread({ marks, leftOut }: { marks: readonly number[]; leftOut: number }) {
  const bands = Array.from({ length: FULL_MARKS / BAND + 1 }, (_, band) => ({
    label: band * BAND === FULL_MARKS ? `${FULL_MARKS}` : `${band * BAND}–${(band + 1) * BAND - 1}`,
    count: marks.filter((mark) => Math.floor(mark / BAND) === band).length,
  }));
  const most = Math.max(...bands.map(({ count }) => count));
  const inWords = bands.map(({ label, count }) => `${label}: ${counted(count, "student")}`).join("; ");
  return (
    <Section title="The spread of marks">
      <div class="chart" role="img" aria-label={`Students by mark. ${inWords}.`}>
        {bands.map(({ label, count }) => (
          <div key={label}>
            <b>{count || ""}</b>
            <i style={{ height: `${((9 * count) / most).toFixed(2)}rem` }} />
            <span>{label}</span>
          </div>
        ))}
      </div>
      <p class="faint">
        Students by final mark.{leftOut > 0 && ` Not shown: ${counted(leftOut, "student")} without one.`}
      </p>
    </Section>
  );
}

const largestGroups = <Item,>(items: readonly Item[], keyOf: (item: Item) => unknown) =>
  groupsOf(items, keyOf).sort((a, b) => b.length - a.length);

function CommonMistakes({ entries }: { entries: readonly Entry[] }) {
  const all = entries.flatMap(({ mistakes }) => mistakes);
  const kinds = largestGroups(all, ({ title }) => title).slice(0, MOST_MISTAKES);
  if (kinds.length === 0) return null;
  const rows = kinds.map((kind) => {
    const [[{ title, example }]] = largestGroups(kind, (mistake) => mistake.example);
    return [
      title,
      <>
        {kind.length}
        <Bar share={kind.length / entries.length} />
      </>,
      visible(clipped(example, 300)),
    ];
  });
  return (
    <Section title="The most common mistakes">
      <Table head={["Mistake", "Students", "Most often"]} numbers={["Students"]} rows={rows} />
    </Section>
  );
}

function MapFaults({ entries }: { entries: readonly Entry[] }) {
  const rows = entries.flatMap((entry) => {
    const faults = entry.maps && mapFaults(entry.maps);
    return faults ? [[link(entry), visible(clipped(faults, 600))]] : [];
  });
  if (rows.length === 0) return null;
  return (
    <Section title="Faulty or missing maps" tone="held">
      <Table head={["Student", "What is wrong"]} rows={rows} />
    </Section>
  );
}

const mapsCell = ({ maps }: Entry) =>
  maps && (
    <span
      class={maps.regulation < maps.wanted ? "bad" : undefined}
    >{`${maps.regulation} of ${maps.wanted}`}</span>
  );

function reportCell({ report }: Entry) {
  if (!report) return undefined;
  if (!report.file) return <span class="bad">missing</span>;
  const name = visible(clipped(report.file.replace(/^.*\//, ""), 40));
  return report.copy ? <a href={encodeURIComponent(report.copy)}>{name}</a> : `${name} (too large to copy)`;
}

const STATUS = {
  marked: <span class="good">marked</span>,
  "needs-a-look": <span class="held">flagged</span>,
  missing: <span class="bad">missing</span>,
};

function Everyone({ entries }: { entries: readonly Entry[] }) {
  const figures: [string, (entry: Entry) => number | undefined][] = [
    ["Correctness", ({ totals }) => totals?.correctness],
    ["Suggested design", ({ suggestedDesign }) => suggestedDesign],
    ["Design", ({ totals }) => totals?.design],
    ["Bonus", ({ totals }) => totals?.bonus || undefined],
    ["Days late", ({ daysLate }) => daysLate || undefined],
    ["Mark", ({ mark }) => mark],
  ];
  const used = figures.filter(([, of]) => entries.some((entry) => of(entry) !== undefined));
  const numbers = used.map(([title]) => title);
  const teamCell = ({ team }: Entry) => team && <Name of={team} />;
  const cells = { Maps: mapsCell, Report: reportCell, Team: teamCell };
  const handedIn = Object.entries(cells).filter(([, of]) => entries.some(of));
  const rows = entries.map((entry) => [
    link(entry),
    ...[...used, ...handedIn].map(([, of]) => of(entry)),
    STATUS[entry.status],
  ]);
  return (
    <Section title="Everyone">
      <Table
        head={["Student", ...numbers, ...handedIn.map(([title]) => title), "Status"]}
        numbers={numbers}
        rows={rows}
      />
    </Section>
  );
}
