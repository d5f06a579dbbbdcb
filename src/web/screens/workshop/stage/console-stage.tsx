import { useEffect, useRef } from "preact/hooks";
import { describeEnding } from "../../../../classroom/program.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import { pickFile } from "../../../ui/open-file.ts";
import { runsHere } from "../languages.ts";
import { MARKERS } from "../workspaces.ts";
import { asBytes, FileChips } from "./file-chips.tsx";
import { FindingNote } from "./finding-note.tsx";
import { Marks } from "./marks.tsx";
import { Output, plainText } from "./output.tsx";
import { Prompt, PromptButtons } from "./prompt.tsx";
import { KindChoice, type StageProps, Status } from "./status.tsx";

const LONGEST_SPOKEN = 600;

export function ConsoleStage({ workspace, setup, runs, stepper, change }: StageProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [shown, report] = [runs.shown.value, runs.report.value];
  const ending = shown?.run.ending;
  const isAtEnd = !stepper.trace || (stepper.step === stepper.trace.lastStep && !stepper.trace.isCut);
  const takesInput = shown?.typed && (!ending || shown.takesLineAgain);
  useEffect(() => {
    if (!shown?.typed || shown.isForStepping) return;
    const { pieces } = shown.run;
    const news = pieces.slice(pieces.findLastIndex(({ stream }) => stream === "input") + 1);
    const said = plainText(news).slice(-LONGEST_SPOKEN);
    announce(`${said}${ending ? ` The program ${describeEnding(ending)}.` : ""}`);
  }, [shown]);

  return (
    <>
      <Settings {...{ workspace, setup, runs }} />
      <div class={`stage-results stage-console card ${change ? "stage-stale" : ""}`}>
        <Status {...{ workspace, runs, stepper, change }} />
        {shown?.finding && report?.kind === "marks" && (
          <>
            <Button
              icon="back"
              onClick={() => {
                runs.shown.value = undefined;
              }}
            >
              Back to the marks
            </Button>
            <FindingNote finding={shown.finding} options={report.marking.options} />
          </>
        )}
        {shown && (
          <Output shown={shown} stepper={stepper}>
            {ending && isAtEnd && <p class="output-end muted">The program {describeEnding(ending)}.</p>}
            {shown.takesLineAgain && (
              <p class="output-end muted">The next line that you type replaces your last one.</p>
            )}
            {takesInput && !isAtEnd && (
              <p class="output-end muted">Later in this run, the program waits for input:</p>
            )}
            {takesInput && (
              <Prompt
                key="prompt"
                {...{ runs, field }}
                takesFocus={shown.isForStepping ? undefined : shown}
              />
            )}
          </Output>
        )}
        {takesInput && <PromptButtons {...{ runs, field }} />}
        {shown && <FileChips label="Written by the program:" files={shown.run.written} />}
        {!shown && report?.kind === "marks" && (
          <Marks
            report={report}
            isLesson={workspace.lessonId !== undefined}
            hasFixedCases={workspace.studentsCopy !== undefined}
            onShow={(finding) => runs.showFinding(report, finding)}
          />
        )}
        {!shown && !report && !runs.busy.value && !runs.trouble.value && (
          <p class="muted">Press Run. What your program prints appears here, and you type its input.</p>
        )}
      </div>
    </>
  );
}

export function Settings({ workspace, setup, runs }: Pick<StageProps, "workspace" | "setup" | "runs">) {
  const { marker, args, givenWithExamples, program, choose } = setup;
  function chooseMarker(select: HTMLSelectElement) {
    if (select.value === "open") {
      select.value = marker?.name ?? "";
      return pickFile();
    }
    choose({ marker: select.value });
    runs.clear();
  }
  return (
    <div class="stage-bar row">
      <KindChoice workspace={workspace} />
      {marker && (
        <label>
          Check as
          <select value={marker.name} onChange={(event) => chooseMarker(event.currentTarget)}>
            {MARKERS.map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
            <option value="open">An assignment file…</option>
          </select>
        </label>
      )}
      {!workspace.lesson && runsHere(program.language) && (
        <label>
          Arguments
          <input
            value={args}
            size={8}
            title={'Put quotes around an argument that has a space: "my file.txt"'}
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => choose({ args: event.currentTarget.value })}
          />
        </label>
      )}

      <FileChips label="Beside the program:" files={givenWithExamples.map(asBytes)} />
    </div>
  );
}
