import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LESSONS } from "../../../classroom/lessons/courses.ts";
import { fail, ok, type Result } from "../../../core/problem.ts";
import { Redirect, type ScreenProps } from "../../platform/router.ts";
import { hasServer } from "../../platform/server.ts";
import { addStyles } from "../../platform/styles.ts";
import { lazy } from "../../ui/lazy.tsx";
import { DeadEnd, NotFound } from "../../ui/page.tsx";
import { CorrectionPage } from "./assignments/correction-page.tsx";
import chipStyles from "./chip.css?inline";
import filesStyles from "./files/files.css?inline";
import { workspaceOfLink } from "./link-workspace.ts";
import type { Found } from "./links.ts";
import { LessonsPage } from "./pages/lessons-page.tsx";
import pagesStyles from "./pages/pages.css?inline";
import { TeachingPage } from "./pages/teaching-page.tsx";
import stageStyles from "./stage/stage.css?inline";
import steppingStyles from "./stepping/stepping.css?inline";
import styles from "./workshop.css?inline";
import { keepWayBack, WorkspaceScreen } from "./workspace-screen.tsx";
import { BOT_WORKSPACE, CONSOLE_WORKSPACE, lessonWorkspace, MARKERS, type Workspace } from "./workspaces.ts";

addStyles(styles, chipStyles, filesStyles, stageStyles, steppingStyles, pagesStyles);

const NOT_FETCHED = "A part of the app could not be loaded. Reload the page, and try again.";

const OfClass = lazy(async () => (await import("./class/class-screen.tsx")).ClassWorkshopScreen);

export function WorkshopScreen({ params: [name, rest = ""] }: ScreenProps) {
  const workspace = useMemo(() => {
    const lesson = LESSONS.find(({ id }) => id === name);
    return lesson
      ? lessonWorkspace(lesson)
      : [BOT_WORKSPACE, CONSOLE_WORKSPACE].find(({ id }) => id === (name || BOT_WORKSPACE.id));
  }, []);
  if (name === "s") return <Fetched find={() => workspaceOfLink(rest)} />;
  if (name === "file")
    return <Fetched find={async () => (await import("./assignments/file-workspace.ts")).assignmentOfTab()} />;
  if (name === "assignment" && MARKERS.some((marker) => marker.name === rest))
    return <Fetched find={() => builtIn(rest)} />;
  if (name === "class" && hasServer) return <OfClass params={[rest]} />;
  if (name === "lessons") return <LessonsPage />;
  if (name === "teaching") return <TeachingPage />;
  return workspace && !rest ? <WorkspaceScreen workspace={workspace} /> : <NotFound />;
}

/** With no class to say otherwise, it begins in the language last used, which the browser can run. */
async function builtIn(name: string): Promise<Result<Found>> {
  const parts = await (await import("./assignments/workspace.tsx")).assignmentParts(name);
  const own = { id: `built-in ${name}`, language: undefined, link: { path: `/workshop/assignment/${name}` } };
  return parts.ok ? ok({ workspace: { ...parts.value, ...own } }) : parts;
}

function Fetched({ find }: { find: () => Promise<Result<Found>> }) {
  const [found, setFound] = useState<Result<Found>>();
  useLayoutEffect(() => {
    find().then(setFound, () => setFound(fail("not-fetched", NOT_FETCHED)));
  }, []);
  function choose(workspace: Workspace) {
    keepWayBack(workspace);
    setFound(ok({ workspace }));
  }
  if (!found) return null;
  if (!found.ok)
    return (
      <DeadEnd title="This link does not open">
        <p role="alert">{found.problem.message}</p>
        <p class="muted">Your own work has not been changed.</p>
      </DeadEnd>
    );
  if ("movedTo" in found.value) return <Redirect to={found.value.movedTo} />;
  const { workspace, corrected } = found.value;
  return corrected ? (
    <CorrectionPage {...{ workspace, corrected }} onChoose={choose} />
  ) : (
    <WorkspaceScreen workspace={workspace} />
  );
}
