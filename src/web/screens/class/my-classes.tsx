import "./styles.ts";
import { useLayoutEffect, useState } from "preact/hooks";
import { capitalised } from "../../../core/text.ts";
import { call } from "../../classes/api.ts";
import { Failure, Input } from "../../classes/form.tsx";
import { ClassPage, Empty, MY_CLASSES, signedIn } from "../../classes/frame.tsx";
import { refuse, useAction } from "../../classes/requests.ts";
import { session, useDraft } from "../../classes/session.ts";
import { wayBack } from "../../classes/sign-in.tsx";
import { navigate } from "../../platform/router.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";

export const MyClassesScreen = signedIn(() => {
  const { user, classes = [] } = session.value ?? {};
  const [isMaking, setMaking] = useState(false);
  useLayoutEffect(() => {
    const to = wayBack.load();
    wayBack.save(undefined);
    navigate(to ?? MY_CLASSES.to, { replace: true });
  }, []);
  const make = user?.isTeacher && (
    <Button kind="primary" icon="plus" onClick={() => setMaking(true)}>
      Make a class
    </Button>
  );
  return (
    <ClassPage title="My classes" class="class-medium">
      {classes.length > 0 ? (
        <>
          <ul class="link-cards">
            {classes.map(({ id, name, role }) => (
              <li key={id}>
                <a class="card" href={`#/classes/${id}`}>
                  <h2>{name}</h2>
                  <span class="tag tag-plain">{capitalised(role)}</span>
                </a>
              </li>
            ))}
          </ul>
          <div class="row">{make}</div>
        </>
      ) : (
        <Empty title={make ? "Make your first class" : "You are not in a class yet"}>
          <p>
            {make
              ? "Give it a name, upload your list of students, and add an assignment."
              : "Open the invitation link from your teacher, or ask them to add you to the class."}
          </p>
          {make}
        </Empty>
      )}
      {isMaking && <NewClass onClose={() => setMaking(false)} />}
    </ClassPage>
  );
});

function NewClass({ onClose }: { onClose: () => void }) {
  const [name, setName] = useDraft("new class", "");
  const action = useAction();
  async function make() {
    if (!name.trim()) refuse("Give the class a name.", "name");
    const { id } = await call("createClass", {}, { body: { name } });
    setName(undefined);
    navigate(`/classes/${id}`);
  }
  return (
    <Dialog
      title="Make a class"
      onClose={onClose}
      submit={{ label: "Make the class", run: () => action.run(make) }}
    >
      <Input
        label="Name"
        hint="Students see it. For example: Programming 1, spring"
        value={name}
        onInput={setName}
        error={action.errorOf("name")}
      />
      <Failure of={action} fields={["name"]} />
    </Dialog>
  );
}
