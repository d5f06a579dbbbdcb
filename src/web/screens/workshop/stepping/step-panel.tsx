import { useState } from "preact/hooks";
import type { Grid } from "../../../../core/grid.ts";
import { counted, formatNumber, printable } from "../../../../core/text.ts";
import { ReplaySlider, SpeedButton } from "../../../play/playback.tsx";
import type { CodeLanguage, Trace, Variable } from "../../../runtime/api.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { useStrayFocus } from "../stray-focus.ts";
import { ShapeSample, shapeOf, toggleDrawn } from "./drawn.tsx";
import type { Stepper } from "./use-stepper.ts";
import { cellsIn, valueText } from "./values.ts";

const SHORT_VALUE = 70;
const WHOLE_VALUE = 5000;

interface StepPanelProps {
  readonly stepper: Stepper;
  readonly trace: Trace;
  readonly language: CodeLanguage;
  /** The board's, where there is one. */
  readonly size?: Pick<Grid, "rows" | "columns">;
}

/** The slider of the program's lines, and the calls under way with their variables. */
export function StepPanel({ stepper, trace, language, size }: StepPanelProps) {
  const { lines, step, breakpoints, calls, moment, ofFile } = stepper;
  const [back, on] = [trace.previousAt(breakpoints, step), trace.nextAt(breakpoints, step)];
  const names = calls.stack.flatMap(({ variables }) => variables.map(({ name }) => name));
  const hidden = (moment?.depth ?? 0) - (moment?.stack.length ?? 0);
  function end() {
    stepper.end();
    document.querySelector<HTMLElement>(".run-button")?.focus();
  }
  return (
    <section ref={useStrayFocus()} class="step-panel" aria-label="Stepping" tabIndex={-1}>
      <div class="step-bar bar">
        <ReplaySlider playback={lines} unit="Step" subject="program" />
        <IconButton icon="close" label="Stop stepping" onClick={end} />
      </div>
      <div class="step-place row">
        <b>{moment?.line ? `Line ${moment.line}${ofFile(moment.file)}` : "The end"}</b>
        <Button kind="quiet" icon="redo" disabled={step === trace.lastStep} onClick={stepper.stepOver}>
          Step over
        </Button>
        <Button kind="quiet" icon="up" disabled={moment?.depth === 1} onClick={stepper.stepOut}>
          Step out
        </Button>
        {breakpoints.length === 0 && (back ?? on) === undefined ? (
          <span class="muted">Click a line number to set a breakpoint.</span>
        ) : (
          <>
            <Button
              kind="quiet"
              icon="back"
              label="Previous breakpoint"
              disabled={back === undefined}
              onClick={() => lines.controls.seek(back ?? 0)}
            >
              Previous
            </Button>
            <Button
              kind="quiet"
              icon="forward"
              disabled={on === undefined && !trace.isCut}
              onClick={stepper.goToNextStop}
            >
              Next breakpoint
            </Button>
          </>
        )}
        <SpeedButton value={lines.speed} onChange={stepper.setSpeed} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section class="calls" aria-label="Calls and variables" aria-busy={calls.isLate} tabIndex={0}>
        {trace.startsLate && <p class="muted">This run is very long, so the steps are counted from here.</p>}
        {trace.isCut && (
          <p class="muted">
            The run goes on after these {counted(trace.lastStep, "step")}. Set a breakpoint to go further.
          </p>
        )}
        {trace.differs && (
          <p class="muted">
            The program behaved differently this time, so these steps do not match the last run.
          </p>
        )}
        {calls.stack.toReversed().map(({ name, file, line, variables }, index) => (
          <div key={calls.stack.length - index} class="call">
            {name === "" && hidden > 0 && <p class="muted">… and {counted(hidden, "more call")}</p>}
            <h2>
              {name === "" ? "The main program" : <code>{name === file ? name : `${name}()`}</code>}
              {line && (
                <span class="muted">
                  {" "}
                  line {line}
                  {ofFile(file)}
                </span>
              )}
            </h2>
            {variables.length === 0 && <p class="muted">No variables yet.</p>}
            <dl>
              {variables.map((variable) => (
                <VariableRow key={variable.name} {...{ variable, language, size, names }} />
              ))}
            </dl>
          </div>
        ))}
      </section>
    </section>
  );
}

interface VariableRowProps extends Pick<StepPanelProps, "language" | "size"> {
  readonly variable: Variable;
  readonly names: readonly string[];
}

function VariableRow({ variable: { name, value }, language, size, names }: VariableRowProps) {
  const [isOpen, setOpen] = useState(false);
  const short = valueText(value, language, SHORT_VALUE);
  const cells = size && cellsIn(value, size);
  const shape = shapeOf(name);
  const count = typeof value === "object" && "size" in value ? value.size : undefined;
  const given =
    typeof value === "object" && "size" in value
      ? ("items" in value ? value.items : value.entries).length
      : 0;
  return (
    <div class="variable">
      <dt>{name}</dt>
      <dd>
        <code>{printable(isOpen ? valueText(value, language, WHOLE_VALUE) : short)}</code>
        {short.includes("…") && (
          <button type="button" class="chip" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? "Less" : count ? counted(count, "item") : "More"}
            <span class="visually-hidden"> of {name}</span>
          </button>
        )}
        {cells && (cells.length > 0 || shape !== undefined) && (
          <button
            type="button"
            class="chip"
            aria-pressed={shape !== undefined}
            onClick={() => toggleDrawn(name, names)}
          >
            {shape !== undefined && <ShapeSample shape={shape} />}
            Draw<span class="visually-hidden"> {name} on the board</span>
            {shape !== undefined && given < (count ?? 0) && ` (first ${formatNumber(given)})`}
          </button>
        )}
      </dd>
    </div>
  );
}
