import "./styles.ts";
import { useState } from "preact/hooks";
import { call } from "../../classes/api.ts";
import { Failure, Form, Input } from "../../classes/form.tsx";
import { ClassPage, MY_CLASSES, Panel, signedIn } from "../../classes/frame.tsx";
import { useAction } from "../../classes/requests.ts";
import { session, signOut } from "../../classes/session.ts";
import { navigate } from "../../platform/router.ts";
import { Button } from "../../ui/button.tsx";
import { notify } from "../../ui/notices.tsx";
import { type Copyable, CopyDialog } from "./copy-dialog.tsx";
import { NEW_PASSWORD_FIELDS, useNewPassword } from "./new-password.tsx";

export const AccountScreen = signedIn(() => {
  const user = session.value?.user;
  const action = useAction();
  const [copyable, setCopyable] = useState<Copyable>();
  async function leave() {
    await signOut();
    navigate(MY_CLASSES.to);
  }
  async function makeToken() {
    const { token } = await call("newToken", {});
    const advice = "It lets trove submit or a script act as you, so keep it secret. It is shown only once.";
    setCopyable({ title: "Your token", advice, text: token });
  }
  async function inviteTeacher() {
    const { link } = await call("inviteTeacher", {});
    const advice = "Send this link to one colleague. They can then make classes of their own. It works once.";
    setCopyable({ title: "Invitation for a teacher", advice, text: link });
  }
  return (
    <ClassPage title="My account" back={MY_CLASSES} class="class-narrow">
      <section class="panel card stack">
        <h2>{user?.name}</h2>
        <p>
          {user?.login ? (
            <>
              Your login is <b>{user.login}</b>.
            </>
          ) : (
            "You sign in with your school account."
          )}
        </p>
        <div class="row">
          <Button kind="primary" onClick={() => action.run(leave)}>
            Sign out
          </Button>
          <Button onClick={() => action.run(makeToken)}>Make a token for the terminal</Button>
          {user?.isTeacher && (
            <Button onClick={() => action.run(inviteTeacher)}>Invite another teacher</Button>
          )}
        </div>
        <Failure of={action} />
      </section>
      {user?.login && <ChangePassword />}
      <CopyDialog copyable={copyable} onClose={() => setCopyable(undefined)} />
    </ClassPage>
  );
});

function ChangePassword() {
  const action = useAction();
  const [current, setCurrent] = useState("");
  const password = useNewPassword(action, "New password");
  async function send() {
    await call("changePassword", {}, { body: { current, password: password.checked() } });
    setCurrent("");
    password.clear();
    notify("Your password is changed. You are signed out everywhere else.");
  }
  return (
    <Panel title="Change your password">
      <Form action={action} send={send} submit="Change password" fields={["current", ...NEW_PASSWORD_FIELDS]}>
        <Input
          label="Current password"
          type="password"
          autocomplete="current-password"
          value={current}
          onInput={setCurrent}
          error={action.errorOf("current")}
        />
        {password.fields}
      </Form>
    </Panel>
  );
}
