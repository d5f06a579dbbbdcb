// The class at one assignment, as it happens.
import { useMemo, useState } from "preact/hooks";
import type { AssignmentView, ClassTable, TableRow } from "../../../classroom/api/assignments.ts";
import { counted, formatNumber } from "../../../core/text.ts";
import { download } from "../../classes/api.ts";
import type { Shown } from "../../classes/assignment-page.tsx";
import { Failure } from "../../classes/form.tsx";
import { Empty, Loaded, Note } from "../../classes/frame.tsx";
import { Outcome } from "../../classes/report.tsx";
import { useAction, useReply } from "../../classes/requests.ts";
import { useDraft } from "../../classes/session.ts";
import { fromNow, Time, useNow } from "../../classes/time.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { notify } from "../../ui/notices.tsx";
import { type Copyable, CopyDialog } from "./copy-dialog.tsx";
import { NameDialog } from "./name-dialog.tsx";
import { PeopleTable, textColumn } from "./people-table.tsx";
import { OutdatedNote } from "./tools/mark-again.tsx";

const STUDENTS_LINK = {
  title: "Link for students",
  advice: "Put it on your course page. It opens this assignment for everyone who has joined the class.",
};

const GROUPS = {
  Students: () => true,
  "Handed in": ({ counting }) => counting !== undefined,
  "Not handed in": ({ counting }) => !counting,
  "Need review": ({ counting }) => counting?.status === "needs-a-look",
  Late: ({ counting }) => (counting?.daysLate ?? 0) > 0,
} satisfies Record<string, (row: TableRow) => boolean>;
type Group = keyof typeof GROUPS;

export function Progress({ assignment, changes }: Shown) {
  const { id: assignmentId, classId, opens, due } = assignment;
  const table = useReply("table", { assignmentId }, { refreshOn: changes, remember: true });
  const [copyable, setCopyable] = useState<Copyable>();
  const now = useNow(assignment.now);
  return (
    <>
      <div class="toolbar-row">
        <p>
          Due{" "}
          <b>
            <Time at={due} />
          </b>{" "}
          ({fromNow(due, now)}). The {assignment.counts} attempt counts.
        </p>
        <Button
          kind="quiet"
          icon="share"
          onClick={() => setCopyable({ ...STUDENTS_LINK, text: assignment.url })}
        >
          Link for students
        </Button>
        {assignment.role === "teacher" && (
          <LinkButton kind="quiet" icon="open" to={`/assignments/${assignmentId}/upload`}>
            Upload from Canvas, Moodle or Blackboard
          </LinkButton>
        )}
        <CopyDialog copyable={copyable} onClose={() => setCopyable(undefined)} />
      </div>
      <OutdatedNote {...assignment} />
      {opens && Date.parse(opens) > now && (
        <Note kind="plain">
          Students cannot see this assignment until <Time at={opens} />.
        </Note>
      )}
      <Loaded from={table} quiet>
        {(value) =>
          value.rows.length > 0 ? (
            <Table assignment={assignment} table={value} />
          ) : (
            <Empty title="No students yet">
              <p>When the class has students, you see their attempts and marks here as they come in.</p>
              <LinkButton kind="primary" to={`/classes/${classId}/students`}>
                Go to the list of students
              </LinkButton>
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function Table({
  assignment: { id },
  table: { rows, unmarked },
}: {
  assignment: AssignmentView;
  table: ClassTable;
}) {
  const [group, setGroup] = useDraft<Group>(`group ${id}`, "Students");
  const groups = useMemo(
    () => new Map(Object.entries(GROUPS).map(([name, has]) => [name as Group, rows.filter(has)])),
    [rows],
  );
  const marks = rows.flatMap(({ counting }) => counting?.mark ?? []);
  const mean = marks.reduce((sum, mark) => sum + mark, 0) / marks.length;
  return (
    <>
      <div class="counters">
        {[...groups].map(([name, { length }]) => (
          <button
            key={name}
            type="button"
            class="card"
            aria-pressed={name === group}
            onClick={() => setGroup(name)}
          >
            <b>{formatNumber(length)}</b> {name}
          </button>
        ))}
      </div>
      <p class="muted">
        {marks.length > 0 && `The average mark is ${Math.round(mean)}. `}
        {unmarked > 0
          ? `Waiting to be marked: ${counted(unmarked, "attempt")}.`
          : "This table updates by itself."}
      </p>
      <PeopleTable
        name={id}
        rows={groups.get(group) ?? rows}
        keyOf={({ memberId }) => memberId}
        tools={<Gradebook assignmentId={id} rows={rows} />}
        columns={[
          {
            title: "Name",
            cell: ({ memberId, name }) => <a href={`#/assignments/${id}/students/${memberId}`}>{name}</a>,
            sortBy: ({ name }) => name,
          },
          textColumn(rows, "Id", ({ studentId }) => studentId),
          textColumn(rows, "Team", ({ team }) => team),
          {
            title: "Attempts",
            cell: ({ attempts }) => attempts,
            sortBy: ({ attempts }) => attempts,
            isMinor: true,
          },
          { title: "Handed in", cell: HandedIn, sortBy: ({ counting }) => counting?.receivedAt ?? "" },
          {
            title: "Mark",
            cell: ({ counting }) => counting && <Outcome of={counting} />,
            sortBy: ({ counting }) => (counting ? (counting.mark ?? -1) : -2),
          },
          {
            title: "Review",
            cell: ({ counting }) =>
              counting && (
                <a href={`#/assignments/${id}/review/${counting.id}`}>
                  {counting.isReviewed ? "Reviewed" : "To review"}
                </a>
              ),
            sortBy: ({ counting }) => (counting ? Number(counting.isReviewed) : 2),
            isMinor: true,
          },
        ]}
      />
    </>
  );
}

function HandedIn({ counting, hasJoined, extension }: TableRow) {
  return (
    <>
      {counting ? (
        <Time at={counting.receivedAt} format="short" />
      ) : (
        <span class="muted">{hasJoined ? "Not yet" : "Has not joined"}</span>
      )}{" "}
      {counting && counting.daysLate > 0 && (
        <span class="tag tag-bad">{counted(counting.daysLate, "day")} late</span>
      )}{" "}
      {extension && <span class="tag">Extension</span>}
    </>
  );
}

interface GradebookProps {
  readonly assignmentId: string;
  readonly rows: readonly TableRow[];
}

export function Gradebook({ assignmentId, rows }: GradebookProps) {
  const action = useAction();
  const [isPutOff, putOff] = useState(false);
  const save = (column?: string) => download("gradebook", { assignmentId }, { query: { column } });
  const whichColumn = action.errorOf("column");
  const withoutMark = rows.filter(({ counting }) => counting && counting.mark === undefined);
  async function start() {
    putOff(false);
    await save();
    if (withoutMark.length > 0)
      notify(
        `The file has no mark yet for ${counted(withoutMark.length, "student")} whose work is waiting or needs review.`,
        { lasting: true },
      );
  }
  return (
    <>
      <Failure of={action} fields={["column"]} />
      <Button icon="save" {...action.button(start)}>
        Download the gradebook
      </Button>
      {whichColumn && !isPutOff && (
        <NameDialog
          title="Where do the marks go?"
          label="Column"
          hint={whichColumn}
          value=""
          submit="Download"
          save={save}
          onClose={() => putOff(true)}
        />
      )}
    </>
  );
}
