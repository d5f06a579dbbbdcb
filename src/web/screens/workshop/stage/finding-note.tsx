import type { MarkedWith } from "../../../../classroom/marking/result.ts";
import type { Finding } from "../../../../classroom/marking/scheme.ts";
import { NO_PAINT } from "../../../../classroom/reports/display.ts";
import { drawDifference, findingLines } from "../../../../classroom/reports/feedback.ts";
import { Button } from "../../../ui/button.tsx";

/** A report shows a program's control characters as escapes, so this one is never the program's. */
const EDGE = "\u0001";
const marked = (text: string) => EDGE + text + EDGE;
const PAINT = { ...NO_PAINT, wanted: marked, unwanted: marked };
/** The terminal's way to point at a difference, and its command to repeat a run. */
const FOR_TERMINAL = /^[ ^]*$|^Repeat /;

interface FindingNoteProps {
  readonly finding: Finding;
  readonly options: MarkedWith;
  /** Left out where the run is shown already, and then so are its input and its screen. */
  readonly onShow?: (finding: Finding) => void;
}

/** One mistake, in the marker's words. */
export function FindingNote({ finding, options, onShow }: FindingNoteProps) {
  const { difference, isHidden } = finding;
  const [cause, ...rest] = findingLines(finding, options, PAINT);
  const all = onShow ? rest : difference ? drawDifference(difference, PAINT) : [];
  const lines = all.filter((line) => !FOR_TERMINAL.test(line));
  return (
    <div class="finding">
      <p>{cause}</p>
      {onShow && !isHidden && (
        <Button icon="skip" onClick={() => onShow(finding)}>
          Go to the line
        </Button>
      )}
      {lines.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <pre class={`code-block ${difference?.kind === "map" ? "" : "finding-text"}`} tabIndex={0}>
          {lines.map((line, index) => (
            <span key={index}>
              {line.split(EDGE).map((part, at) => (at % 2 ? <mark key={at}>{part}</mark> : part))}
              {"\n"}
            </span>
          ))}
        </pre>
      )}
    </div>
  );
}
