import "./page.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isNight, toggleTheme } from "../platform/theme.ts";
import { IconButton, LinkButton } from "./button.tsx";
import { Help } from "./help.tsx";
import { Icon } from "./icon.tsx";
import { pickFile } from "./open-file.ts";

export interface PageProps {
  readonly title: string;
  readonly subtitle?: string;
  /** Where the arrow at the top left leads: home unless given, and nowhere for `null`. */
  readonly back?: { readonly to: string; readonly label: string } | null;
  /** More icon buttons for the top bar. */
  readonly tools?: ComponentChildren;
  /** Those that may fold into its menu on a phone. */
  readonly moreTools?: ComponentChildren;
  /** Adds the button that saves a game file. */
  readonly onSave?: () => void;
  /** Leaves out the button that opens a game file, where it could be taken for handing in. */
  readonly opensNoFiles?: boolean;
  /** The content of the help window. */
  readonly help?: ComponentChildren;
  /** For a screen where nothing is played. */
  readonly helpTitle?: string;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

const HOME = { to: "/", label: "Home" };
const WAY_HOME = (
  <LinkButton kind="primary" to="/">
    Back to the games
  </LinkButton>
);

/** The frame of every screen: the top bar, and the content below it. */
export function Page(props: PageProps) {
  const { title, subtitle, back = HOME, tools, onSave, help, helpTitle, class: extra, children } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = back ? `${title} · Trovekit` : title;
  }, [title, back]);
  // Tells a screen reader that the screen has changed. An open dialog keeps the focus.
  useLayoutEffect(() => heading.current?.focus(), []);

  return (
    <div class={`page ${extra ?? ""}`}>
      <header class="top-bar bar">
        {back && <LinkButton kind="quiet" class="button-icon" icon="back" {...back} />}
        <div class="top-bar-title">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {subtitle && <p class="muted">{subtitle}</p>}
        </div>
        {tools}
        {help && <Help title={helpTitle}>{help}</Help>}
        <More>
          {props.moreTools}
          {onSave && (
            <LinkButton kind="quiet" class="button-icon" icon="clock" label="Recent games" to="/recent" />
          )}
          {!props.opensNoFiles && <IconButton icon="open" label="Open a file" onClick={pickFile} />}
          {onSave && <IconButton icon="save" label="Save to a file" onClick={onSave} />}
          <IconButton
            icon={isNight.value ? "sun" : "moon"}
            label={isNight.value ? "Day theme" : "Night theme"}
            onClick={toggleTheme}
          />
        </More>
      </header>
      <main>{children}</main>
    </div>
  );
}

/** Buttons of the top bar that fold into a menu where a phone has no room for them. */
function More({ children }: { children: ComponentChildren }) {
  const menu = useRef<HTMLDivElement>(null);
  return (
    <>
      <button
        type="button"
        class="button button-quiet button-icon more-button"
        aria-label="More"
        popovertarget="more"
      >
        <Icon name="more" />
      </button>
      <div
        ref={menu}
        id="more"
        class="top-bar-more card"
        popover="auto"
        onClickCapture={() => menu.current?.togglePopover(false)}
      >
        {children}
      </div>
    </>
  );
}

/** A page that only says something, and offers a way on. */
export function DeadEnd({ title, wayOn = WAY_HOME, children }: PageProps & { wayOn?: ComponentChildren }) {
  return (
    <Page title={title}>
      <div class="dead-end card stack">
        {children}
        {wayOn}
      </div>
    </Page>
  );
}

export function NotFound() {
  return (
    <DeadEnd title="Off the map">
      <p>There is nothing at this address.</p>
    </DeadEnd>
  );
}
