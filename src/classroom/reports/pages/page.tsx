import FONT from "@fontsource/fraunces/files/fraunces-latin-700-normal.woff2?inline";
import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import { printable } from "../../../core/text.ts";
import STYLES from "./page.css?raw";

/** A page runs no script and loads nothing, whatever a student's text may hold. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";
const STYLE_SHEET = `@font-face { font-family: Fraunces; font-weight: 700; src: url("${FONT}"); }\n${STYLES}`;

/** A whole HTML file, which needs no other. */
export function htmlPage(subject: string, heading: string, content: ComponentChildren): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <title>{printable(`${heading} · ${subject}`)}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE_SHEET }} />
      </head>
      <body>
        <header>
          <p class="subject">Trovekit · {subject}</p>
          <h1>
            <Name of={heading} />
          </h1>
        </header>
        <main>{content}</main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}

/** A name written from right to left does not turn the text around it. */
export const Name = ({ of }: { of: string }) => <bdi>{printable(of)}</bdi>;

export function Section(props: { title: string; tone?: "held" | "bad"; children: ComponentChildren }) {
  return (
    <section class={props.tone && `edge-${props.tone}`}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

export type Figure = readonly [label: string, value: string | number | undefined, outOf?: number];

/** Those without a value are left out. */
export function Figures({ of }: { of: readonly Figure[] }) {
  return (
    <dl class="figures">
      {of.map(
        ([label, value, outOf]) =>
          value !== undefined && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                {value}
                {outOf !== undefined && <small> / {outOf}</small>}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

type Cells = readonly ComponentChildren[];

/** The first cell of a row is its heading. `numbers` are the headings of the columns that hold figures. */
export function Table(props: {
  head: readonly string[];
  numbers?: readonly string[];
  rows: readonly Cells[];
}) {
  const classes = props.head.map((title) => (props.numbers?.includes(title) ? "number" : undefined));
  return (
    <table>
      <thead>
        <tr>
          {props.head.map((title, column) => (
            <th key={title} scope="col" class={classes[column]}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.rows.map(([first, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{first}</th>
            {cells.map((cell, column) => (
              <td key={column} class={classes[column + 1]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const Bar = ({ share }: { share: number }) => (
  <span class="bar" aria-hidden="true">
    <span style={{ width: `${Math.round(100 * share)}%` }} />
  </span>
);
