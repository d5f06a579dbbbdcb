import { printable } from "../../../../core/text.ts";
import type { CodeError } from "../../../runtime/api.ts";
import { Icon } from "../../../ui/icon.tsx";

export function linesOfError(error: CodeError | undefined): number[] {
  if (!error?.line) return [];
  const { line, lastLine = line } = error;
  return Array.from({ length: lastLine - line + 1 }, (_, index) => line + index);
}

interface ErrorNoteProps {
  readonly error: CodeError;
  /** The code has been edited since. */
  readonly isStale: boolean;
  /** Given where the program has several files. */
  readonly namesFile?: boolean;
  readonly onLook?: () => void;
}

export function ErrorNote({ error, isStale, namesFile, onLook }: ErrorNoteProps) {
  const lines = linesOfError(error);
  const place =
    lines.length > 1 ? `Lines ${lines[0]} to ${lines.at(-1)}` : lines.length > 0 && `Line ${lines[0]}`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div class={`error-note ${isStale ? "error-stale" : ""}`} role="alert" tabIndex={0}>
      <Icon name="warning" />
      <div>
        <p>
          {isStale && <b>In the old code: </b>}
          {place && (
            <b>
              {place}
              {namesFile && ` of ${printable(error.file ?? "")}`}.{" "}
            </b>
          )}
          {error.advice}
        </p>
        {error.kind !== "stopped" && <pre>{error.message.split("\n").map(printable).join("\n")}</pre>}
        {onLook && !isStale && error.kind !== "syntax" && (
          <button type="button" class="chip" onClick={onLook}>
            See the variables there
          </button>
        )}
      </div>
    </div>
  );
}
