import "./game-layout.css";
import type { ComponentChildren } from "preact";
import { Page, type PageProps } from "./page.tsx";

interface GameLayoutProps extends PageProps {
  /** A few `Stat`s: at the top of the side panel, or above the board on a phone. */
  readonly stats?: ComponentChildren;
  /** Details and buttons: beside the board, or below it on a phone. */
  readonly panel?: ComponentChildren;
  /** A strip right under the board, for a replay's slider or a line of guidance. */
  readonly footer?: ComponentChildren;
}

/** A screen that never scrolls: the board, given as the children, takes all the room that the rest leaves. */
export function GameLayout({ stats, panel, footer, children, class: extra, ...page }: GameLayoutProps) {
  return (
    <Page {...page} class={`game ${extra ?? ""}`}>
      {stats && <div class="game-stats card">{stats}</div>}
      <div class="game-stage">{children}</div>
      {footer && <div class="game-footer">{footer}</div>}
      {panel && <div class="game-panel card">{panel}</div>}
    </Page>
  );
}

export function Stat({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <dl class="stat">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </dl>
  );
}

/** Buttons in equal columns. */
export function ButtonGrid({ columns = 2, children }: { columns?: number; children: ComponentChildren }) {
  return (
    <div class="button-grid" style={{ "--columns": columns }}>
      {children}
    </div>
  );
}
