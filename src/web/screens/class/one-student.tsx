// One student at one assignment, for staff: their attempts and their extension.
import type { AssignmentView, TableRow } from "../../../classroom/api/assignments.ts";
import { call } from "../../classes/api.ts";
import type { Shown } from "../../classes/assignment-page.tsx";
import { Form, Input } from "../../classes/form.tsx";
import { Empty, Loaded, Panel } from "../../classes/frame.tsx";
import { refuse, useAction, useReply } from "../../classes/requests.ts";
import { useDraft } from "../../classes/session.ts";
import { Time } from "../../classes/time.tsx";
import type { ScreenProps } from "../../platform/router.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { useAttempts } from "./attempts.tsx";
import { onClock } from "./terms.ts";

export function OneStudent({ assignment, changes, params: [, memberId] }: Shown & ScreenProps) {
  const { id: assignmentId, role } = assignment;
  const table = useReply("table", { assignmentId }, { remember: true });
  const work = useReply("attemptsOf", { assignmentId, memberId }, { refreshOn: changes });
  const { report, list } = useAttempts({ attempts: [], ...work.value, changes });
  return (
    <Loaded from={table} quiet>
      {({ rows }) => {
        const student = rows.find((row) => row.memberId === memberId);
        if (!student) return <Empty title="This student is not in the class" />;
        return (
          <>
            <div class="toolbar-row">
              <h2>
                {student.name} {student.team && <span class="tag">Team {student.team}</span>}
              </h2>
              <LinkButton kind="quiet" icon="back" to={`/assignments/${assignmentId}`}>
                All students
              </LinkButton>
            </div>
            <div class="two-columns">
              <div class="stack">
                <Loaded from={work} quiet>
                  {() => report || <Empty title="Nothing handed in yet" />}
                </Loaded>
              </div>
              <div class="stack">
                {list}
                {(role === "teacher" || student.extension) && (
                  <Extension {...{ assignment, student }} reload={table.reload} />
                )}
              </div>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

interface ExtensionProps {
  readonly assignment: AssignmentView;
  readonly student: TableRow;
  readonly reload: () => void;
}

function Extension({ assignment, student: { memberId, extension, team }, reload }: ExtensionProps) {
  const { id: assignmentId, timeZone } = assignment;
  const action = useAction();
  const [due, setDue] = useDraft(
    `extension ${assignmentId} ${memberId}`,
    onClock(extension ?? assignment.due, timeZone),
  );
  async function grant() {
    if (!due) refuse("Give both the day and the time.", "due");
    await call("grantExtension", { assignmentId, memberId }, { body: { due } });
    setDue(undefined);
    reload();
  }
  const withdraw = () => action.run(() => call("withdrawExtension", { assignmentId, memberId }).then(reload));
  return (
    <Panel title="Extension">
      <p role="status">
        {extension ? (
          <>
            Extended until{" "}
            <b>
              <Time at={extension} />
            </b>
            .
          </>
        ) : (
          "This student has no extension."
        )}
      </p>
      {assignment.role === "teacher" && (
        <Form
          action={action}
          send={grant}
          submit={extension ? "Change the extension" : "Give an extension"}
          fields={["due"]}
          buttons={extension && <Button onClick={withdraw}>Take it back</Button>}
        >
          <Input
            type="datetime-local"
            label="New deadline"
            hint={`In the time zone ${timeZone}.${team && assignment.inTeams ? " It applies to the whole team." : ""}`}
            value={due}
            onInput={setDue}
            error={action.errorOf("due")}
          />
        </Form>
      )}
    </Panel>
  );
}
