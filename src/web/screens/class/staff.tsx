import { useState } from "preact/hooks";
import type { Member } from "../../../classroom/api/people.ts";
import { capitalised } from "../../../core/text.ts";
import { call } from "../../classes/api.ts";
import { Failure, Form, Input } from "../../classes/form.tsx";
import { Panel } from "../../classes/frame.tsx";
import { refuse, useAction } from "../../classes/requests.ts";
import { session, useDraft } from "../../classes/session.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/field.tsx";
import { type Copyable, CopyDialog } from "./copy-dialog.tsx";
import { type PeopleProps, Standing, useMemberLinks } from "./invitations.tsx";

const STAFF_ROLES = [
  { value: "assistant", label: "Assistant" },
  { value: "teacher", label: "Teacher" },
] as const;

export function Staff({ view, members, reload }: PeopleProps) {
  const action = useAction();
  const links = useMemberLinks(reload);
  const isTeacher = view.role === "teacher";
  const user = session.value?.user;
  const isOther = ({ name, login }: Member) => login !== user?.login || (!login && name !== user?.name);
  const toggle = ({ id: memberId, isActive }: Member) =>
    action.run(() => call("changeMember", { memberId }, { body: { isActive: !isActive } }).then(reload));
  return (
    <div class="two-columns">
      <Panel title="Teachers and assistants">
        <ul class="lines">
          {members
            .filter(({ role }) => role !== "student")
            .map((member) => (
              <li key={member.id} class="toolbar-row">
                <p>
                  <b>{member.name}</b> <span class="muted">{capitalised(member.role)}</span>{" "}
                  <Standing {...member} />
                </p>
                {isTeacher && isOther(member) && (
                  <>
                    {member.isActive && links.buttonFor(member)}
                    <Button kind="quiet" class="as-link" onClick={() => toggle(member)}>
                      {member.isActive ? "Remove" : "Bring back"}
                    </Button>
                  </>
                )}
              </li>
            ))}
        </ul>
        <Failure of={action} />
        {links.shown}
      </Panel>
      {isTeacher && <NewStaff classId={view.id} reload={reload} />}
    </div>
  );
}

function NewStaff({ classId, reload }: { classId: string; reload: () => void }) {
  const action = useAction();
  const [copyable, setCopyable] = useState<Copyable>();
  const [typed, setTyped] = useDraft<{ name: string; role: "assistant" | "teacher" }>(`staff ${classId}`, {
    name: "",
    role: "assistant",
  });
  async function send() {
    if (!typed.name.trim()) refuse("Type their name.", "name");
    const { name, link } = await call("addStaff", { classId }, { body: typed });
    setTyped(undefined);
    setCopyable({
      title: `Link for ${name}`,
      advice: `Give this link only to ${name}. It works once.`,
      text: link ?? "",
    });
    reload();
  }
  return (
    <Panel title="Invite someone">
      <Form action={action} send={send} submit="Make the invitation" fields={["name"]}>
        <Input
          label="Name"
          value={typed.name}
          onInput={(name) => setTyped({ ...typed, name })}
          error={action.errorOf("name")}
        />
        <Choice
          label="Role"
          options={STAFF_ROLES}
          value={typed.role}
          onChange={(role) => setTyped({ ...typed, role })}
        />
        <p class="field-hint muted">
          An assistant sees and reviews all work. A teacher also changes the class and its assignments, and
          releases marks.
        </p>
      </Form>
      <CopyDialog copyable={copyable} onClose={() => setCopyable(undefined)} />
    </Panel>
  );
}
