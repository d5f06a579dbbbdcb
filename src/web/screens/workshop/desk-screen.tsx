import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LessonLanguage } from "../../../classroom/lessons/lesson.ts";
import { definitionOf } from "../../../games/catalogue.ts";
import { useListener } from "../../platform/hooks.ts";
import { saveNow } from "../../play/place.ts";
import { readPlayable } from "../../play/read-playable.ts";
import { runtime } from "../../runtime/browser.ts";
import { isSameCode, oneFile } from "../../runtime/code.ts";
import { IconButton, LinkButton } from "../../ui/button.tsx";
import { notify } from "../../ui/notices.tsx";
import { useFileHandler } from "../../ui/open-file.ts";
import { Page } from "../../ui/page.tsx";
import { Brief } from "./brief.tsx";
import { carriedOn, type Desk } from "./desks.ts";
import { SaveDialog, ShareDialog, VersionsDialog } from "./dialogs.tsx";
import { CodeEditor } from "./editor/code-editor.tsx";
import { ErrorNote, linesOfError } from "./editor/error-note.tsx";
import { HELP } from "./help.tsx";
import { type OpenedProgram, programOf, takeArrival } from "./open-files.ts";
import { Runs } from "./running/runs.ts";
import { BotStage } from "./stage/bot-stage.tsx";
import { ConsoleStage } from "./stage/console-stage.tsx";
import { StepPanel } from "./stepping/step-panel.tsx";
import { useStepper } from "./stepping/use-stepper.ts";
import { Toolbar } from "./toolbar.tsx";
import { keepLanguage, languageAt } from "./work/language.ts";
import { allWork, changeWork, notePass } from "./work/store.ts";
import { useCode } from "./work/use-code.ts";
import { useSetup } from "./work/use-setup.ts";

const BACK = { to: "/workshop/lessons", label: "Lessons and your programs" };

export function DeskScreen({ desk }: { desk: Desk }) {
  const [arrival, setArrival] = useState(takeArrival);
  const [language, setLanguage] = useState(() => arrival?.language ?? languageAt(desk));
  const runs = useMemo(
    () => new Runs(({ language }) => desk.lesson && notePass({ desk: desk.id, language })),
    [],
  );
  const code = useCode(
    { desk: desk.id, language },
    () => carriedOn(desk, language)?.text ?? desk.start(language),
    () => keepLink(desk),
  );
  const setup = useSetup(desk, language, code.text);
  const [breakpoints, setBreakpoints] = useState<readonly number[]>([]);
  const [dialog, setDialog] = useState<"save" | "share" | "versions">();
  const stage = useRef<HTMLElement>(null);

  const program = oneFile(language, code.text, setup.files);
  const shown = runs.shown.value;
  const report = runs.report.value;
  const result = shown ?? report;
  const isStale = result !== undefined && !isSameCode(result.code, program);
  const stepper = useStepper(
    shown,
    isStale,
    breakpoints.map((line) => ({ file: program.entry, line })),
  );
  const error = shown ? shown.run.error : report?.error;
  const played = shown?.match?.saved;

  function chooseLanguage(next: LessonLanguage) {
    if (next === language) return;
    saveNow();
    runs.clear();
    keepLanguage(desk, next);
    setLanguage(next);
  }

  function open(opened: OpenedProgram) {
    chooseLanguage(opened.language);
    setArrival(opened);
  }
  useLayoutEffect(() => {
    if (!arrival) return;
    keepLanguage(desk, language);
    code.replace(arrival.text, "Before a file was opened", `Opened ${arrival.name}.`);
  }, [arrival]);

  useFileHandler((opened) => {
    const { name, text } = opened;
    const found = programOf(opened);
    const isLevel = !found && readPlayable(text).ok;
    if (found) open(found);
    else if (isLevel || (desk.kind === "console" && /\.(txt|csv|map|dat)$/i.test(name))) {
      setup.add({ path: name, text });
      runs.clear();
      notify(desk.kind === "bot" ? `Run now plays ${name}.` : `Your program can now read ${name}.`);
    } else return false;
    return true;
  });

  useLayoutEffect(() => () => runs.close(), []);
  // Python takes a while to start, so that begins with the first edit. A mere visit fetches nothing.
  const [isWriting, setWriting] = useState(false);
  useEffect(() => {
    if (isWriting) runtime.prepare(language).catch(() => undefined);
  }, [isWriting, language]);

  /** On a narrow screen the result is below the code. */
  const showStage = () => stage.current?.scrollIntoView({ block: "nearest" });

  function run(isForStepping = false) {
    const { level, task, argumentList, filesWithExamples: given } = setup;
    const judge = task?.kind === "bot" && level?.id === "own" ? task.judge : undefined;
    if (level) void runs.runBot(program, level.levels, judge, isForStepping);
    else void runs.runConsole({ ...program, given }, argumentList, isForStepping);
    if (!isForStepping && breakpoints.length === 0) showStage();
  }
  function step() {
    if (stepper.trace) stepper.lines.controls.step(1);
    else if (isStale || !shown) run(true);
    else void stepper.begin();
  }
  function check() {
    if (!setup.task) return;
    void runs.check(program, setup.task, desk.lesson !== undefined);
    showStage();
  }
  const stepBack = () => stepper.trace && stepper.lines.controls.step(-1);
  useDeskKeys(
    {
      Enter: () => run(),
      "Shift+Enter": check,
      s: () => setDialog("save"),
      ".": step,
      ",": stepBack,
      "Shift+Period": stepper.stepOver,
      "Shift+Comma": stepper.stepOut,
    },
    () => runs.busy.peek() && runs.stop(),
  );

  const change = isStale ? { run, check } : undefined;
  const onClose = () => setDialog(undefined);
  const tools = (
    <LinkButton kind="quiet" class="lessons-link" icon="flag" to={BACK.to}>
      All lessons
    </LinkButton>
  );
  const moreTools = (
    <>
      <IconButton icon="share" label="Share" onClick={() => setDialog("share")} />
      <IconButton icon="save" label="Save to a file" onClick={() => setDialog("save")} />
    </>
  );
  const hasBrief = desk.lesson || desk.link;
  return (
    <Page
      title={desk.title}
      subtitle={desk.subtitle}
      back={BACK}
      tools={tools}
      moreTools={moreTools}
      help={HELP}
      helpTitle="How the workshop works"
      class={`workshop ${hasBrief ? "with-brief" : ""}`}
    >
      {hasBrief && (
        <Brief key={language} desk={desk} language={language} report={isStale ? undefined : report} />
      )}
      <section class="code-pane card" aria-label="Your program">
        <Toolbar
          language={language}
          isBusy={runs.busy.value !== undefined || stepper.isTracing === true}
          onLanguage={chooseLanguage}
          onRun={() => run()}
          onStop={() => (stepper.isTracing ? runtime.stop() : runs.stop())}
          onStep={step}
          onCheck={setup.task && check}
          onVersions={() => setDialog("versions")}
        />
        <CodeEditor
          key={language}
          language={language}
          text={code.text}
          current={stepper.moment?.line}
          faulty={isStale ? [] : linesOfError(error)}
          onEdit={(text) => {
            code.edit(text);
            setWriting(true);
          }}
          onBreakpoints={setBreakpoints}
        />
        {error && (
          <ErrorNote
            error={error}
            isStale={isStale}
            namesFile={program.files.length > 1}
            onLook={shown && stepper.goToEnd}
          />
        )}
        {stepper.trace && (
          <StepPanel
            stepper={stepper}
            trace={stepper.trace}
            language={language}
            size={played && definitionOf(played).size?.(played.level)}
          />
        )}
      </section>
      <section ref={stage} class="stage" aria-label={desk.kind === "bot" ? "The board" : "The console"}>
        {desk.kind === "bot" ? (
          <BotStage {...{ desk, setup, runs, stepper, change }} />
        ) : (
          <ConsoleStage {...{ desk, setup, runs, stepper, change }} />
        )}
      </section>
      {dialog === "save" && <SaveDialog {...{ desk, program, setup, onClose }} level={played} />}
      {dialog === "share" && <ShareDialog {...{ desk, program, setup, onClose }} level={played} />}
      {dialog === "versions" && <VersionsDialog {...{ desk, language, code, onClose }} />}
    </Page>
  );
}

function keepLink({ id, title, subtitle, link }: Desk): void {
  if (!link || allWork().links.some(({ path }) => path === link.path)) return;
  const kept = { desk: id, title: `${subtitle}: ${title}`, path: link.path };
  changeWork(({ links }) => ({ links: [kept, ...links.filter(({ desk }) => desk !== id)] }));
}

/** Keys with Ctrl or ⌘. Unlike a game's keys, they work in the editor and in fields too. */
function useDeskKeys(keys: Readonly<Record<string, (() => void) | undefined>>, onEscape: () => void): void {
  useListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") onEscape();
    const action =
      keys[`${event.shiftKey ? "Shift+" : ""}${event.key}`] ??
      keys[`${event.shiftKey ? "Shift+" : ""}${event.code}`];
    if (!action || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    action();
  });
}
