import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Language } from "../../../classroom/languages.ts";
import { definitionOf } from "../../../games/catalogue.ts";
import { saveNow } from "../../play/place.ts";
import { runtime } from "../../runtime/browser.ts";
import { isSameCode } from "../../runtime/code.ts";
import { Button, IconButton, LinkButton } from "../../ui/button.tsx";
import { Page } from "../../ui/page.tsx";
import { Brief } from "./brief.tsx";
import type { Server } from "./class/class-screen.tsx";
import { SaveDialog } from "./dialogs/save-dialog.tsx";
import { ShareDialog } from "./dialogs/share-dialog.tsx";
import { VersionsDialog } from "./dialogs/versions-dialog.tsx";
import { ErrorNote } from "./editor/error-note.tsx";
import { FileEditor, useBreakpoints } from "./editor/file-editor.tsx";
import { useOpenedFiles } from "./files/use-opened-files.ts";
import { HELP } from "./help.tsx";
import { useWorkspaceKeys } from "./keys.ts";
import { runsHere } from "./languages.ts";
import { takeArrival } from "./open-files.ts";
import { markOf } from "./running/checked.ts";
import { Runs } from "./running/runs.ts";
import { BotStage } from "./stage/bot-stage.tsx";
import { ConsoleStage, Settings } from "./stage/console-stage.tsx";
import { TerminalNote } from "./stage/terminal-note.tsx";
import { StepPanel } from "./stepping/step-panel.tsx";
import { useStepper } from "./stepping/use-stepper.ts";
import { Toolbar } from "./toolbar.tsx";
import { keepLanguage, languageAt } from "./work/language.ts";
import { languageOfFiles } from "./work/project.ts";
import { keepLink, keepVersion, notePass } from "./work/store.ts";
import { useProject } from "./work/use-project.ts";
import { useSetup } from "./work/use-setup.ts";
import type { Mark } from "./work/versions.ts";
import type { Workspace } from "./workspaces.ts";

const BACK = { to: "/workshop/lessons", label: "Lessons and your programs" };

/** `server` is given for an assignment of a class. */
export function WorkspaceScreen({ workspace, server }: { workspace: Workspace; server?: Server }) {
  const [first] = useState(takeArrival);
  const [language, setLanguage] = useState(
    () => languageOfFiles(first?.files ?? []) ?? languageAt(workspace),
  );
  const slot = { workspace: workspace.id, language };
  const runs = useMemo(() => new Runs(), []);
  const code = useProject(
    slot,
    () => workspace.carried?.(language)?.project ?? workspace.start(language),
    () => keepWayBack(workspace),
  );
  const setup = useSetup(workspace, language, code.project);
  const breakpoints = useBreakpoints(language, code.project);
  const [dialog, setDialog] = useState<"save" | "share" | "versions">();
  const stage = useRef<HTMLElement>(null);

  const { program } = setup;
  const runnable = runsHere(language) ? { ...program, language } : undefined;
  const [shown, report, sent] = [runs.shown.value, runs.report.value, server?.marker.sent.value];
  const result = shown?.code ?? report?.code ?? sent?.project;
  const isStale = result !== undefined && !isSameCode(result, program);
  const stepper = useStepper(shown, isStale, breakpoints.places);
  const error = shown ? shown.run.error : report?.error;
  const played = shown?.match?.saved;

  function clear() {
    runs.clear();
    server?.marker.clear();
  }
  function chooseLanguage(next: Language) {
    if (next === language) return;
    saveNow();
    clear();
    keepLanguage(workspace, next);
    setLanguage(next);
  }
  function onOpened() {
    keepLanguage(workspace, language);
    clear();
  }
  const open = useOpenedFiles({ workspace, code, setup, first, chooseLanguage, onOpened });

  useLayoutEffect(() => () => runs.close(), []);
  // Python takes a while to start, so that begins with the first edit. A mere visit fetches nothing.
  const [isWriting, setWriting] = useState(false);
  useEffect(() => {
    if (isWriting && runnable) runtime.prepare(runnable.language).catch(() => undefined);
  }, [isWriting, language]);

  /** On a narrow screen the result is below the code. */
  const showStage = () => stage.current?.scrollIntoView({ block: "nearest" });

  function keep(why: string, mark?: Mark) {
    saveNow();
    keepVersion(slot, code.project, why, mark);
    keepWayBack(workspace);
  }
  function run(isForStepping = false) {
    if (!runnable) return check();
    server?.marker.clear();
    const { level, task, argumentList, givenWithExamples: given } = setup;
    const judge = task?.kind === "bot" && level?.id === "own" ? task.judge : undefined;
    if (level) void runs.runBot(runnable, level.levels, judge, isForStepping);
    else void runs.runConsole({ ...runnable, given }, argumentList, isForStepping);
    if (!isForStepping && breakpoints.places.length === 0) showStage();
  }
  function step() {
    if (stepper.trace) stepper.lines.controls.step(1);
    else if (shown && !isStale) void stepper.begin();
    else if (runnable) run(true);
  }
  function check() {
    if (!setup.task) return;
    if (server && (!runnable || server.checksAll)) {
      runs.clear();
      void server.marker.practise(program, keep);
    } else if (runnable) {
      server?.marker.clear();
      void runs.check(runnable, setup.task, workspace.lesson !== undefined, (checked) => {
        if (workspace.lesson && checked.isPassed) notePass(slot);
        keep(
          setup.marker ? `Checked as ${setup.marker.title}` : "Checked",
          markOf(checked, workspace.lessonId !== undefined),
        );
      });
    } else return setDialog("save");
    showStage();
  }
  function handIn() {
    void server?.marker.handIn(program, keep, () => {
      runs.clear();
      showStage();
    });
  }
  useWorkspaceKeys(
    {
      Enter: () => run(),
      "Shift+Enter": check,
      s: () => setDialog("save"),
      ".": step,
      ",": () => stepper.trace && stepper.lines.controls.step(-1),
      "Shift+Period": stepper.stepOver,
      "Shift+Comma": stepper.stepOut,
    },
    () => runs.busy.peek() && runs.stop(),
  );

  const change = isStale ? { run, check } : undefined;
  const onClose = () => setDialog(undefined);
  const tools = server ? (
    <Button icon="up" disabled={server.marker.isHandingIn.value} onClick={handIn}>
      Hand in
    </Button>
  ) : (
    <LinkButton kind="quiet" class="lessons-link" icon="flag" to={BACK.to}>
      All lessons
    </LinkButton>
  );
  const moreTools = (
    <>
      {!server && <IconButton icon="share" label="Share" onClick={() => setDialog("share")} />}
      <IconButton icon="save" label="Save to a file" onClick={() => setDialog("save")} />
    </>
  );
  const hasBrief = workspace.lesson || workspace.text || workspace.Sheet;
  return (
    <Page
      title={workspace.title}
      subtitle={workspace.subtitle}
      back={server?.back ?? BACK}
      tools={tools}
      moreTools={moreTools}
      help={HELP}
      helpTitle="How the workshop works"
      class={`workshop ${hasBrief ? "with-brief" : ""} ${workspace.Sheet ? "with-sheet" : ""}`}
    >
      {hasBrief && (
        <Brief key={language} {...{ workspace, language }} report={isStale ? undefined : report} />
      )}
      <section class="code-pane card" aria-label="Your program">
        <Toolbar
          {...{ workspace, language }}
          isBusy={runs.busy.value !== undefined || stepper.isTracing === true}
          onLanguage={chooseLanguage}
          onRun={() => run()}
          onStop={() => (stepper.isTracing ? runtime.stop() : runs.stop())}
          onStep={step}
          onCheck={setup.task && check}
          onVersions={() => setDialog("versions")}
        />
        <FileEditor
          {...{ code, language }}
          supplied={workspace.supplied ?? []}
          moment={stepper.moment}
          error={isStale ? undefined : error}
          notes={(!isStale && sent?.notes) || []}
          onEdit={() => setWriting(true)}
          onOpen={open}
          onBreakpoints={breakpoints.set}
        />
        {error && (
          <ErrorNote
            {...{ error, isStale }}
            namesFile={program.files.length > 1}
            onLook={shown && stepper.goToEnd}
          />
        )}
        {stepper.trace && runnable && (
          <StepPanel
            stepper={stepper}
            trace={stepper.trace}
            language={runnable.language}
            size={played && definitionOf(played).size?.(played.level)}
          />
        )}
      </section>
      <section ref={stage} class="stage" aria-label={workspace.kind === "bot" ? "The board" : "The console"}>
        {workspace.kind === "bot" ? (
          <BotStage {...{ workspace, setup, runs, stepper, change }} />
        ) : runnable && !sent ? (
          <ConsoleStage {...{ workspace, setup, runs, stepper, change }} />
        ) : (
          <>
            <Settings {...{ workspace, setup, runs }} />
            {server ? (
              <server.Stage {...{ server, isStale }} onCheck={setup.task && check} />
            ) : (
              <TerminalNote {...{ workspace, setup }} onSave={() => setDialog("save")} />
            )}
          </>
        )}
      </section>
      {dialog === "save" && <SaveDialog {...{ workspace, setup, onClose }} level={played} />}
      {dialog === "share" && <ShareDialog {...{ workspace, setup, onClose }} level={played} />}
      {dialog === "versions" && <VersionsDialog {...{ workspace, language, code, onClose }} />}
    </Page>
  );
}

export function keepWayBack({ id, title, subtitle, link }: Workspace): void {
  if (link) keepLink({ ...link, workspace: id, title: `${subtitle}: ${title}` });
}
