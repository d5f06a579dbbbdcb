import { useState } from "preact/hooks";
import type { ClassView } from "../../../classroom/api/assignments.ts";
import type { Member } from "../../../classroom/api/people.ts";
import { counted } from "../../../core/text.ts";
import { call, download } from "../../classes/api.ts";
import { Failure } from "../../classes/form.tsx";
import { Empty, Note } from "../../classes/frame.tsx";
import { useAction } from "../../classes/requests.ts";
import { session } from "../../classes/session.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { type Copyable, CopyDialog } from "./copy-dialog.tsx";

export interface PeopleProps {
  readonly view: ClassView;
  readonly members: readonly Member[];
  readonly reload: () => void;
}

const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

/** The unused invitations, as slips to print and cut. */
export function Invitations({ view: { id: classId, name: className }, members }: PeopleProps) {
  const action = useAction();
  const invited = members.filter(({ role, link, isActive }) => role === "student" && link && isActive);
  if (invited.length === 0)
    return (
      <Empty title="There are no unused invitations">
        <p>Each student gets one when you upload your list of students. It works once.</p>
        <LinkButton to={`/classes/${classId}/students`}>Go to the students</LinkButton>
      </Empty>
    );
  return (
    <>
      <div class="stack not-printed">
        <div class="toolbar-row">
          <h2>{counted(invited.length, "invitation")}</h2>
          <Button kind="primary" onClick={() => print()}>
            Print
          </Button>
          <Button icon="save" onClick={() => action.run(() => download("exportInvitations", { classId }))}>
            Download as CSV
          </Button>
        </div>
        <p>
          Print and cut these, or use the CSV file for a mail merge. Give each student only their own: the
          first person who opens a link joins as that student.
          {session.value?.hasSchoolSignIn &&
            " Students whose school e-mail address is in your list can sign in without one."}
        </p>
        {LOOPBACK.test(invited[0].link ?? "") && (
          <Note>
            These links work only on this computer. Start the server with <code>--url</code> and the address
            that students will use, then open this page again.
          </Note>
        )}
        <Failure of={action} />
      </div>
      <ul class="slips">
        {invited.map(({ id, name, studentId, link }) => (
          <li key={id}>
            <b>{name}</b> {studentId}
            <p>To join {className}, open this address. It is only for you.</p>
            <code>{link}</code>
          </li>
        ))}
      </ul>
    </>
  );
}

/** A button for each member, which shows their invitation or makes one that sets a new password. */
export function useMemberLinks(reload: () => void) {
  const action = useAction();
  const [copyable, setCopyable] = useState<Copyable>();
  async function show({ id: memberId, name, link, hasJoined }: Member) {
    const text = link ?? (await call("resetPassword", { memberId })).link;
    const use = hasJoined
      ? "It lets them set a new password and keep their work."
      : "It lets them join the class.";
    setCopyable({
      title: `Link for ${name}`,
      advice: `Give this link only to ${name}. ${use} It works once.`,
      text,
    });
    reload();
  }
  return {
    buttonFor(member: Member) {
      const words = member.hasJoined ? "Reset password" : "Invitation";
      return (
        <Button
          kind="quiet"
          class="as-link"
          label={`${words} for ${member.name}`}
          onClick={() => action.run(() => show(member))}
        >
          {words}
        </Button>
      );
    },
    shown: (
      <>
        <Failure of={action} />
        <CopyDialog copyable={copyable} onClose={() => setCopyable(undefined)} />
      </>
    ),
  };
}

export function Standing({ isActive, hasJoined }: Member) {
  if (!isActive) return <span class="tag tag-bad">Removed</span>;
  return hasJoined ? <span class="tag tag-good">Joined</span> : <span class="tag tag-plain">Not joined</span>;
}
