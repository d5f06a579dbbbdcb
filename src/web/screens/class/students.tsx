// A class's students: the roster, their teams and their passwords.
import { useMemo, useState } from "preact/hooks";
import type { Member, RosterReply } from "../../../classroom/api/people.ts";
import { counted, formatNumber, listed } from "../../../core/text.ts";
import { call } from "../../classes/api.ts";
import { Failure } from "../../classes/form.tsx";
import { Empty, Note } from "../../classes/frame.tsx";
import { useAction } from "../../classes/requests.ts";
import { chooseFile } from "../../platform/files.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { ask } from "../../ui/questions.tsx";
import { DropCover } from "./drop.tsx";
import { type PeopleProps, Standing, useMemberLinks } from "./invitations.tsx";
import { NameDialog } from "./name-dialog.tsx";
import { PeopleTable, textColumn } from "./people-table.tsx";

const MOST_NAMED = 10;
const EXAMPLE =
  "name,id,email,team\nAda Lovelace,1001,ada@example.edu,Red\nAlan Turing,1002,alan@example.edu,Red";

export function Students({ view: { id: classId, role }, members, reload }: PeopleProps) {
  const students = useMemo(() => members.filter((member) => member.role === "student"), [members]);
  const active = students.filter(({ isActive }) => isActive);
  const isTeacher = role === "teacher";
  const action = useAction();
  const links = useMemberLinks(reload);
  const [uploaded, setUploaded] = useState<RosterReply>();
  const [teamOf, setTeamOf] = useState<Member>();

  async function upload(file: File) {
    const message = `${file.name} will replace the whole list. Students who are not in it lose access until they are listed again. No work is deleted.`;
    if (active.length > 0 && !(await ask({ title: "Update the list?", message, yes: "Update" }))) return;
    setUploaded(undefined);
    setUploaded(await call("uploadRoster", { classId }, { body: file }));
    reload();
  }
  const send = (file: File) => action.run(() => upload(file));
  const uploadButton = (
    <Button
      kind={students.length > 0 ? "plain" : "primary"}
      icon="open"
      disabled={action.isBusy}
      onClick={() => chooseFile(send)}
    >
      {students.length > 0 ? "Upload a new list" : "Upload the list"}
    </Button>
  );
  const team = (student: Member) =>
    isTeacher ? (
      <Button
        kind="quiet"
        class={student.team ? "as-link" : "as-link muted"}
        label={`${student.team ?? "No team"}: change the team of ${student.name}`}
        onClick={() => setTeamOf(student)}
      >
        {student.team ?? "No team"}
      </Button>
    ) : (
      student.team
    );

  return (
    <>
      {isTeacher && (
        <DropCover text="Drop your list of students" onDrop={({ files }) => files[0] && send(files[0])} />
      )}
      <Failure of={action} />
      {uploaded && <Uploaded {...uploaded} />}
      {links.shown}
      {students.length === 0 ? (
        <Empty title="No students yet">
          {isTeacher && (
            <>
              <p>
                Upload a CSV file with a row for each student. A gradebook from Canvas, Moodle or Blackboard
                works as it is. In a list of your own, only the column <code>name</code> is needed:
              </p>
              <pre class="roster-example">{EXAMPLE}</pre>
              {uploadButton}
            </>
          )}
        </Empty>
      ) : (
        <>
          <p>
            <b>{counted(active.length, "student")}</b>. Joined so far:{" "}
            {formatNumber(active.filter(({ hasJoined }) => hasJoined).length)}.
          </p>
          <PeopleTable
            name={classId}
            rows={students}
            keyOf={({ id }) => id}
            tools={
              isTeacher && (
                <>
                  <LinkButton kind="primary" to={`/classes/${classId}/students/invitations`}>
                    Print or export invitations
                  </LinkButton>
                  {uploadButton}
                </>
              )
            }
            columns={[
              { title: "Name", cell: ({ name }) => <b>{name}</b>, sortBy: ({ name }) => name },
              textColumn(students, "Id", ({ studentId }) => studentId),
              textColumn(students, "Login", ({ login }) => login),
              { title: "Team", cell: team, sortBy: ({ team }) => team ?? "" },
              {
                title: "Status",
                cell: Standing,
                sortBy: ({ isActive, hasJoined }) => (isActive ? +hasJoined : 2),
                isMinor: isTeacher,
              },
              isTeacher && {
                title: "Access",
                cell: (student) => student.isActive && links.buttonFor(student),
              },
            ]}
          />
        </>
      )}
      {teamOf && (
        <NameDialog
          title={`Team of ${teamOf.name}`}
          label="Team"
          hint="Students with the same team name share their attempts from now on. Leave it empty for no team."
          value={teamOf.team ?? ""}
          save={(name) =>
            call("changeMember", { memberId: teamOf.id }, { body: { team: name || null } }).then(reload)
          }
          onClose={() => setTeamOf(undefined)}
        />
      )}
    </>
  );
}

function Uploaded({ students, added, removed, warnings }: RosterReply) {
  const more = removed.length > MOST_NAMED ? [`${formatNumber(removed.length - MOST_NAMED)} more`] : [];
  return (
    <>
      <Note kind="good">
        The list has {counted(students.length, "student")}, with {formatNumber(added)} new.
      </Note>
      {removed.length > 0 && (
        <Note>
          No longer in the class: {listed([...removed.slice(0, MOST_NAMED), ...more])}. Their work is kept. To
          bring them back, upload a list that has them.
        </Note>
      )}
      {warnings.map((warning) => (
        <Note key={warning}>{warning}</Note>
      ))}
    </>
  );
}
