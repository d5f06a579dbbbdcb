import { useState } from "preact/hooks";
import * as v from "valibot";
import { useListener } from "../platform/hooks.ts";
import { path } from "../platform/router.ts";
import { formatOf } from "../platform/schema-format.ts";
import { openTabStore } from "../platform/tab-storage.ts";
import { Dialog } from "../ui/dialog.tsx";
import { call, urlOf } from "./api.ts";
import { Checkbox, Failure, Form, Input } from "./form.tsx";
import { refuse, useAction } from "./requests.ts";
import { refreshSession, session } from "./session.ts";

/** The path from which this tab left for the school's provider, which always sends it back to "My classes". */
export const wayBack = openTabStore(formatOf("way-back", v.string()));

/** After a call that sets the cookie. */
export async function expectSignedIn(): Promise<void> {
  const { user } = await refreshSession();
  if (!user)
    refuse("Your browser did not keep you signed in. Allow cookies for this site, and sign in again.");
}

export function SchoolLink({ inNewTab, children }: { inNewTab?: boolean; children: string }) {
  if (!session.value?.hasSchoolSignIn) return null;
  return (
    <a
      class="button button-plain"
      href={urlOf("schoolSignIn", {})}
      target={inNewTab ? "_blank" : undefined}
      onClick={() => inNewTab || path.peek().startsWith("/sign-in") || wayBack.save(path.peek())}
    >
      {children}
    </a>
  );
}

function useSignIn() {
  const action = useAction();
  const [login, setLogin] = useState(session.peek()?.user?.login ?? "");
  const [password, setPassword] = useState("");
  const [remember, setRemember] = useState(false);
  async function send() {
    if (!login.trim() || !password) refuse("Type your login and your password.");
    await call("signIn", {}, { body: { login, password, remember } });
    await expectSignedIn();
  }
  const fields = (
    <>
      <Input label="Login" autocomplete="username" value={login} onInput={setLogin} />
      <Input
        label="Password"
        type="password"
        autocomplete="current-password"
        value={password}
        onInput={setPassword}
      />
      <Checkbox
        label="Stay signed in"
        hint="Only on your own computer."
        checked={remember}
        onChange={setRemember}
      />
    </>
  );
  return { action, send, fields };
}

export function SignInForm() {
  const { action, send, fields } = useSignIn();
  return (
    <>
      <SchoolLink>Sign in with your school account</SchoolLink>
      {session.value?.hasSchoolSignIn && <p class="or muted">or with a password</p>}
      <Form action={action} send={send} submit="Sign in">
        {fields}
      </Form>
      <p class="field-hint muted">
        New here? Open the invitation link from your teacher. If you forgot your password, ask your teacher
        for a new link.
      </p>
    </>
  );
}

/** Over a screen whose session has run out. The screen stays, with all that was typed or chosen. */
export function SignInAgain({ onClose }: { onClose: () => void }) {
  const { action, send, fields } = useSignIn();
  // They may have signed in from another tab.
  useListener("focus", () => refreshSession().catch(() => undefined));
  return (
    <Dialog
      title="Sign in again"
      onClose={onClose}
      submit={{ label: "Sign in", run: () => action.run(send) }}
    >
      <p>You have been signed out. What you typed on this page is still here.</p>
      <SchoolLink inNewTab>Sign in with your school account</SchoolLink>
      {fields}
      <Failure of={action} />
    </Dialog>
  );
}
