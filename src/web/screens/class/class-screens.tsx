// One class: its assignments, and for staff its people.
import "./styles.ts";
import { useState } from "preact/hooks";
import type { ClassView } from "../../../classroom/api/assignments.ts";
import type { Member } from "../../../classroom/api/people.ts";
import { counted } from "../../../core/text.ts";
import { call } from "../../classes/api.ts";
import { ClassPage, Empty, Loaded, MY_CLASSES, Panel, signedIn, Tabs } from "../../classes/frame.tsx";
import { useReply } from "../../classes/requests.ts";
import { fromNow, Time, useNow } from "../../classes/time.tsx";
import { IconButton, LinkButton } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Invitations } from "./invitations.tsx";
import { NameDialog } from "./name-dialog.tsx";
import { Staff } from "./staff.tsx";
import { Students } from "./students.tsx";
import { NewAssignment } from "./terms-form.tsx";
import { ClassSettings } from "./tools/class-settings.tsx";

export const ClassScreen = signedIn(({ params: [classId, part] }) => {
  const fetched = useReply("class", { classId }, { remember: true });
  const [isRenaming, setRenaming] = useState(false);
  const { name = "Class", role = "student" } = fetched.value ?? {};
  const tabs = [
    { to: `/classes/${classId}`, label: "Assignments" },
    { to: `/classes/${classId}/students`, label: "Students" },
    { to: `/classes/${classId}/staff`, label: "Staff" },
    ...(role === "teacher" ? [{ to: `/classes/${classId}/settings`, label: "Export or delete" }] : []),
  ];
  const rename = role === "teacher" && (
    <IconButton icon="edit" label="Rename the class" onClick={() => setRenaming(true)} />
  );
  return (
    <ClassPage title={name} back={MY_CLASSES} tools={rename} class={role === "student" ? "class-medium" : ""}>
      {role !== "student" && <Tabs label="Class" tabs={tabs} />}
      <Loaded from={fetched}>{(view) => <Part view={view} part={part} />}</Loaded>
      {isRenaming && (
        <NameDialog
          title="Rename the class"
          label="Name"
          value={name}
          save={(name) => call("renameClass", { classId }, { body: { name } }).then(fetched.reload)}
          onClose={() => setRenaming(false)}
        />
      )}
    </ClassPage>
  );
});

function Part({ view, part }: { view: ClassView; part?: string }) {
  if (view.role === "student") return <Assignments view={view} />;
  const isForTeacher = part === "new" || part === "settings" || part === "students/invitations";
  if (isForTeacher && view.role !== "teacher") return <Empty title="This page is for teachers" />;
  if (part === "settings") return <ClassSettings {...view} />;
  return part === "new" ? <NewAssignment classId={view.id} /> : <WithMembers view={view} part={part} />;
}

function WithMembers({ view, part }: { view: ClassView; part?: string }) {
  const fetched = useReply("members", { classId: view.id }, { remember: true });
  return (
    <Loaded from={fetched} quiet>
      {({ members }) => {
        const people = { view, members, reload: fetched.reload };
        if (part === "students") return <Students {...people} />;
        if (part === "students/invitations") return <Invitations {...people} />;
        if (part === "staff") return <Staff {...people} />;
        return (
          <>
            {view.role === "teacher" && <FirstSteps view={view} members={members} />}
            <Assignments view={view} />
          </>
        );
      }}
    </Loaded>
  );
}

function FirstSteps({ view: { id, assignments }, members }: { view: ClassView; members: readonly Member[] }) {
  const students = members.filter(({ role }) => role === "student");
  const steps = [
    { to: "students", text: "Upload your list of students", isDone: students.length > 0 },
    { to: "new", text: "Add an assignment", isDone: assignments.length > 0 },
    {
      to: "students/invitations",
      text: "Give your students their invitations",
      isDone: students.some(({ hasJoined }) => hasJoined),
    },
  ];
  if (steps.every(({ isDone }) => isDone)) return null;
  return (
    <Panel title="Three steps to start">
      <ol class="first-steps">
        {steps.map(({ to, text, isDone }, index) => (
          <li key={to}>
            <a href={`#/classes/${id}/${to}`} class={isDone ? "is-done" : ""}>
              <span class="number-disc">{isDone ? <Icon name="check" /> : index + 1}</span>
              <b>{text}</b>
              {isDone && <span class="visually-hidden">(done)</span>}
            </a>
          </li>
        ))}
      </ol>
      <p class="field-hint muted">
        If your students hand in on Canvas, Moodle or Blackboard, they need no invitations. Add an assignment,
        and upload their work there.
      </p>
    </Panel>
  );
}

function Assignments({ view: { id, role, assignments } }: { view: ClassView }) {
  const now = useNow();
  if (assignments.length === 0)
    return (
      role !== "teacher" && (
        <Empty title="No assignments yet">
          <p>They appear here when your teacher opens them.</p>
        </Empty>
      )
    );
  return (
    <>
      <ul class="link-cards">
        {assignments.map(({ id, title, opens, due, isExtended, isReleased, attempts }) => (
          <li key={id}>
            <a class="card" href={`#/assignments/${id}`}>
              <div>
                <h2>{title}</h2>
                <p class="muted">
                  Due <Time at={due} /> ({fromNow(due, now)})
                </p>
              </div>
              {opens && Date.parse(opens) > now && (
                <span class="tag tag-plain">Opens {fromNow(opens, now)}</span>
              )}
              {isExtended && <span class="tag">Extended for you</span>}
              {isReleased && <span class="tag tag-good">Marks released</span>}
              {role === "student" && (
                <span class="tag tag-plain">
                  {attempts > 0 ? counted(attempts, "attempt") : "Not handed in"}
                </span>
              )}
            </a>
          </li>
        ))}
      </ul>
      {role === "teacher" && (
        <div class="row">
          <LinkButton kind="primary" icon="plus" to={`/classes/${id}/new`}>
            Add an assignment
          </LinkButton>
        </div>
      )}
    </>
  );
}
