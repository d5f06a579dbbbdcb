// What every class screen has: a sign-in before it, a top bar, and its loading and error states.
import { type ComponentChildren, type ComponentType, Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useIsSlow } from "../platform/hooks.ts";
import { path, type ScreenProps } from "../platform/router.ts";
import { addStyles } from "../platform/styles.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { ErrorMessage } from "../ui/field.tsx";
import { Icon } from "../ui/icon.tsx";
import { Page, type PageProps } from "../ui/page.tsx";
import { isSignedOut } from "./api.ts";
import styles from "./frame.css?inline";
import { type Fetched, useFetched } from "./requests.ts";
import { refreshSession, session, userKey } from "./session.ts";
import { SignInAgain, SignInForm } from "./sign-in.tsx";

addStyles(styles);

const SLOW_MILLISECONDS = 300;
export const MY_CLASSES = { to: "/classes", label: "My classes" };
export const SCHOOL_FAILED = "Your school's sign-in did not work. Try again, or ask your teacher.";

/** Makes a screen ask for a sign-in first, at its own address. */
export function signedIn(Screen: ComponentType<ScreenProps>): ComponentType<ScreenProps> {
  return (props) => <SignedIn>{<Screen {...props} />}</SignedIn>;
}

function SignedIn({ children }: { children: ComponentChildren }) {
  const fetched = useFetched("session", refreshSession);
  const [isPutOff, putOff] = useState(false);
  const [me, isOut] = [session.value, isSignedOut.value];
  useEffect(() => putOff(false), [isOut]);
  if (!me?.user)
    return (
      <ClassPage title={me ? "Sign in" : "Trovekit"} class="class-narrow">
        <Loaded from={{ ...fetched, value: me }}>
          {() => (
            <section class="panel card stack">
              {path.value === "/sign-in/failed" && <ErrorMessage>{SCHOOL_FAILED}</ErrorMessage>}
              <SignInForm />
            </section>
          )}
        </Loaded>
      </ClassPage>
    );
  return (
    <Fragment key={userKey(me)}>
      {isOut && isPutOff && (
        <aside class="signed-out" aria-label="Signed out">
          <Note action={<Button onClick={() => putOff(false)}>Sign in</Button>}>You are signed out.</Note>
        </aside>
      )}
      {children}
      {isOut && !isPutOff && <SignInAgain onClose={() => putOff(true)} />}
    </Fragment>
  );
}

export function ClassPage({ class: extra = "", tools, ...props }: PageProps) {
  const user = session.value?.user;
  const account = user && (
    <LinkButton kind="quiet" class="account-link" to="/account" label={`Account of ${user.name}`}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 4a4 4 0 1 0 .01 0M4 21c1-8 15-8 16 0" />
      </svg>
      <span>{user.name}</span>
    </LinkButton>
  );
  return <Page {...props} opensNoFiles class={`class-page column-page ${extra}`} tools={[tools, account]} />;
}

interface LoadedProps<Value> {
  readonly from: Fetched<Value>;
  /** For a part of a page that already says when the server cannot be reached. */
  readonly quiet?: boolean;
  readonly children: (value: Value) => ComponentChildren;
}

/** Shows what was fetched, or that it is on its way, or why it is not. */
export function Loaded<Value>({ from: { value, failure, reload }, quiet, children }: LoadedProps<Value>) {
  const isSlow = useIsSlow(value === undefined && !failure, SLOW_MILLISECONDS);
  const again = <Button onClick={reload}>Try again</Button>;
  if (value !== undefined) {
    const isStale = failure && failure.code !== "signed-out" && !(quiet && failure.code === "offline");
    return (
      <>
        {isStale && <Note action={again}>This page may be out of date. {failure.message}</Note>}
        {children(value)}
      </>
    );
  }
  if (!failure)
    return (
      <p class="loading muted" role="status">
        {isSlow && "Loading…"}
      </p>
    );
  const isFinal = failure.code === "not-found" || failure.code === "forbidden";
  return (
    <div class="empty card">
      <p role="alert">{failure.message}</p>
      {isFinal ? <LinkButton to={MY_CLASSES.to}>{MY_CLASSES.label}</LinkButton> : again}
    </div>
  );
}

interface NoteProps {
  readonly kind?: "warning" | "good" | "plain";
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A sentence that stands out from the page. */
export function Note({ kind = "warning", action, children }: NoteProps) {
  return (
    <div class={`note note-${kind}`} role="status">
      <Icon name={({ warning: "warning", good: "check", plain: "hint" } as const)[kind]} />
      <p>{children}</p>
      {action}
    </div>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** What a list shows while it has nothing, with the way to fill it. */
export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty card">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly { to: string; label: ComponentChildren }[];
}

export function Tabs({ label, tabs }: TabsProps) {
  const current = tabs.findLast(({ to }) => `${path.value}/`.startsWith(`${to}/`));
  return (
    <nav class="class-tabs" aria-label={label}>
      {tabs.map((tab) => (
        <a key={tab.to} href={`#${tab.to}`} aria-current={tab === current ? "page" : undefined}>
          {tab.label}
        </a>
      ))}
    </nav>
  );
}
