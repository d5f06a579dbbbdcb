// Taking a whole class away: as a file, or for good.
import { useState } from "preact/hooks";
import type { ClassView } from "../../../../classroom/api/assignments.ts";
import { counted, quote } from "../../../../core/text.ts";
import { call, download } from "../../../classes/api.ts";
import { Failure } from "../../../classes/form.tsx";
import { MY_CLASSES, Panel } from "../../../classes/frame.tsx";
import { refuse, useAction } from "../../../classes/requests.ts";
import { rememberedReplies, session } from "../../../classes/session.ts";
import { navigate } from "../../../platform/router.ts";
import { Button } from "../../../ui/button.tsx";
import { notify } from "../../../ui/notices.tsx";
import { NameDialog } from "../name-dialog.tsx";

export function ClassSettings({ id: classId, name, assignments }: ClassView) {
  const action = useAction();
  const [isDeleting, setDeleting] = useState(false);
  async function remove(typed: string) {
    if (!typed) refuse("Type the name of the class first.");
    await call("deleteClass", { classId }, { body: { name: typed } });
    rememberedReplies.clear();
    const me = session.peek();
    session.value = me && { ...me, classes: me.classes.filter(({ id }) => id !== classId) };
    navigate(MY_CLASSES.to, { replace: true });
    notify(`${name} is deleted.`);
  }
  return (
    <>
      <Panel title="Export the class">
        <p>
          One zip file holds the students, the assignments, every attempt with its report and review, the
          questions and the marks. It has personal data, so keep it safe.
        </p>
        <div class="row">
          <Button icon="save" {...action.button(() => download("exportClass", { classId }))}>
            {action.isBusy ? "Making the file…" : "Download the export"}
          </Button>
        </div>
        <Failure of={action} />
      </Panel>
      <Panel title="Delete the class">
        <p>
          This deletes the class with all its work and marks, and the accounts of students and assistants who
          are in no other class. It cannot be undone, so download the export first.
        </p>
        <div class="row">
          <Button icon="trash" onClick={() => setDeleting(true)}>
            Delete the class
          </Button>
        </div>
      </Panel>
      {isDeleting && (
        <NameDialog
          title="Delete the class permanently?"
          label="Name of the class"
          hint={`Type ${quote(name, 200)} to delete it, with ${counted(assignments.length, "assignment")} and all the students' work. This cannot be undone.`}
          value=""
          submit="Delete for good"
          save={remove}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}
