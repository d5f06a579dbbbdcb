// An invitation's link: it sets up a teacher, joins a class or sets a new password.
import "./styles.ts";
import { useState } from "preact/hooks";
import type { InvitationView } from "../../../classroom/api/people.ts";
import { call, isSignedOut } from "../../classes/api.ts";
import { Failure, Form, Input } from "../../classes/form.tsx";
import { ClassPage, Loaded, MY_CLASSES } from "../../classes/frame.tsx";
import { refuse, useAction, useFetched } from "../../classes/requests.ts";
import { refreshSession, session, signOut, useDraft } from "../../classes/session.ts";
import { expectSignedIn, SchoolLink, SignInForm } from "../../classes/sign-in.tsx";
import { navigate, type ScreenProps } from "../../platform/router.ts";
import { Button } from "../../ui/button.tsx";
import { notify } from "../../ui/notices.tsx";
import { NEW_PASSWORD_FIELDS, useNewPassword } from "./new-password.tsx";

interface JoinProps {
  readonly code: string;
  readonly invitation: InvitationView;
}

function titleOf(invitation?: InvitationView): string {
  if (!invitation) return "Invitation";
  if (invitation.isReset) return "Set a new password";
  return invitation.className ? "Join your class" : "Set up your teacher account";
}

export function JoinScreen({ params: [code] }: ScreenProps) {
  const fetched = useFetched(
    code,
    async () => (await Promise.all([call("invitation", { code }), refreshSession()]))[0],
  );
  return (
    <ClassPage title={titleOf(fetched.value)} class="class-narrow">
      <Loaded from={fetched}>
        {(invitation) => (
          <section class="panel card stack">
            <Welcome {...invitation} />
            <Ways code={code} invitation={invitation} />
          </section>
        )}
      </Loaded>
    </ClassPage>
  );
}

function Welcome({ name, className, role, isReset }: InvitationView) {
  const place = role === "assistant" ? "an assistant" : `a ${role}`;
  return (
    <>
      <h2>{name ? `Hello, ${name}` : "Welcome"}</h2>
      {isReset ? (
        <p>Choose a new password. All of your work is kept.</p>
      ) : className ? (
        <p>
          You are invited to <b>{className}</b> as {place}.
        </p>
      ) : (
        <p>With this account you can make classes, invite students and set assignments.</p>
      )}
    </>
  );
}

function Ways({ code, invitation }: JoinProps) {
  const [hasAccount, setHasAccount] = useState(false);
  const action = useAction();
  const user = !isSignedOut.value && session.value?.user;
  async function joinAsUser() {
    await call("joinByInvitation", { code });
    await refreshSession();
    goOn(invitation);
  }
  if (invitation.isReset) return <NewAccount code={code} invitation={invitation} />;
  if (user)
    return (
      <>
        <p>
          You are signed in as <b>{user.name}</b>. Use this invitation only if it is meant for you.
        </p>
        <Failure of={action} />
        <div class="row">
          <Button kind="primary" {...action.button(joinAsUser)}>
            Join with this account
          </Button>
          <Button onClick={() => action.run(signOut)}>Sign out</Button>
        </div>
      </>
    );
  return (
    <>
      {hasAccount ? (
        <SignInForm />
      ) : (
        <>
          <SchoolLink>Use your school account</SchoolLink>
          {session.value?.hasSchoolSignIn && <p class="or muted">or make an account here</p>}
          <NewAccount code={code} invitation={invitation} />
        </>
      )}
      <Button kind="quiet" class="as-link" onClick={() => setHasAccount(!hasAccount)}>
        {hasAccount ? "Make a new account instead" : "I already have an account here"}
      </Button>
    </>
  );
}

function goOn({ className }: InvitationView): void {
  const [joined, namesake] = session.peek()?.classes.filter(({ name }) => name === className) ?? [];
  navigate(joined && !namesake ? `/classes/${joined.id}` : MY_CLASSES.to, { replace: true });
}

function NewAccount({ code, invitation }: JoinProps) {
  const action = useAction();
  const { isReset } = invitation;
  const [typed, setTyped] = useDraft(`join ${code}`, { name: "", login: invitation.login });
  const password = useNewPassword(action, isReset ? "New password" : "Password");
  const needsName = invitation.name === null;
  async function send() {
    if (needsName && !typed.name.trim()) refuse("Type your name.", "name");
    const body = {
      password: password.checked(),
      login: isReset ? undefined : typed.login,
      name: needsName ? typed.name : undefined,
    };
    const { login } = await call("useInvitation", { code }, { body });
    setTyped(undefined);
    await expectSignedIn();
    goOn(invitation);
    notify(`You are signed in. Your login is ${login}.`);
  }
  return (
    <Form
      action={action}
      send={send}
      submit={isReset ? "Set the password" : "Make my account"}
      fields={["name", "login", ...NEW_PASSWORD_FIELDS]}
    >
      {needsName && (
        <Input
          label="Your name"
          autocomplete="name"
          value={typed.name}
          onInput={(name) => setTyped({ ...typed, name })}
          error={action.errorOf("name")}
        />
      )}
      <Input
        label="Login"
        hint="You will sign in with it, so write it down."
        autocomplete="username"
        readOnly={isReset}
        value={typed.login}
        onInput={(login) => setTyped({ ...typed, login })}
        error={action.errorOf("login")}
      />
      {password.fields}
    </Form>
  );
}
