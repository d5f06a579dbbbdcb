import { useEffect } from "preact/hooks";
import { useIsSlow } from "../../../platform/hooks.ts";
import { navigate } from "../../../platform/router.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import { Choice } from "../../../ui/field.tsx";
import { Passed } from "../brief.tsx";
import type { Runs } from "../running/runs.ts";
import type { Stepper } from "../stepping/use-stepper.ts";
import type { Setup } from "../work/use-setup.ts";
import type { Workspace } from "../workspaces.ts";

export interface StageProps {
  readonly workspace: Workspace;
  readonly setup: Setup;
  readonly runs: Runs;
  readonly stepper: Stepper;
  /** Given while the result on the stage belongs to earlier code. */
  readonly change?: { run(): void; check(): void };
}

const KINDS = [
  { value: "bot", label: "Bot" },
  { value: "console", label: "Console" },
];

/** Between the user's own two workspaces. */
export function KindChoice({ workspace }: { workspace: Workspace }) {
  if (workspace.lesson || workspace.link) return null;
  const go = (kind: string) => navigate(kind === "bot" ? "/workshop" : "/workshop/console");
  return <Choice label="Kind of program" hideLabel options={KINDS} value={workspace.kind} onChange={go} />;
}

/** Most jobs are over sooner, and should not flash a progress bar. */
const QUIET_MS = 300;

/** The job under way, why the last one has no result, that its result is of earlier code, or that it passed the lesson. */
export function Status({ workspace: { lesson }, runs, stepper, change }: Omit<StageProps, "setup">) {
  const busy =
    runs.busy.value ?? (stepper.isTracing ? { text: "Counting the steps…", progress: undefined } : undefined);
  const isSlow = useIsSlow(busy !== undefined, QUIET_MS);
  useEffect(() => {
    if (isSlow && busy) announce(busy.text);
  }, [isSlow, busy?.text]);

  if (busy && isSlow) {
    return (
      <p class="stage-status bar">
        <progress key={busy.text} aria-label={busy.text} value={busy.progress} />
        {busy.text}
      </p>
    );
  }
  if (runs.trouble.value) return <p class="stage-status bar">{runs.trouble.value}</p>;
  if (change) return <Changed runs={runs} change={change} />;
  return lesson && runs.report.value?.isPassed ? <Passed lesson={lesson} /> : null;
}

function Changed({ runs: { shown, report }, change }: Required<Pick<StageProps, "runs" | "change">>) {
  const isCheck = report.value?.isPassed !== undefined;
  const text =
    shown.value?.typed && !shown.value.run.ending
      ? "The code has changed. What you type here still goes to the old code."
      : "The code has changed. This result is for the old code.";
  useEffect(() => announce(text), [text]);
  return (
    <div class="stage-changed row">
      <p>{text}</p>
      <Button onClick={() => (isCheck ? change.check() : change.run())}>
        {isCheck ? "Check the new code" : "Run the new code"}
      </Button>
    </div>
  );
}
