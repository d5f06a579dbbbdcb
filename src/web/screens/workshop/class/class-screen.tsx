// An assignment of a class in the workshop. It is loaded only where the app comes from a server.
import type { ComponentType } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { AssignmentView } from "../../../../classroom/api/assignments.ts";
import { LANGUAGE_IDS, type Language } from "../../../../classroom/languages.ts";
import { call, fetchFile } from "../../../classes/api.ts";
import { ClassPage, Loaded, MY_CLASSES, signedIn } from "../../../classes/frame.tsx";
import { refuse, useFetched } from "../../../classes/requests.ts";
import { session } from "../../../classes/session.ts";
import { assignmentParts, handoutParts } from "../assignments/workspace.tsx";
import { readZipFile } from "../files/zip.ts";
import { languageOfFiles, projectIn } from "../work/project.ts";
import { WorkspaceScreen } from "../workspace-screen.tsx";
import type { Workspace } from "../workspaces.ts";
import { ServerMarker } from "./server-marker.ts";
import { ServerStage, type ServerStageProps } from "./server-stage.tsx";

export interface Server {
  readonly marker: ServerMarker;
  readonly back: { readonly to: string; readonly label: string };
  /** The assignment starts other programs, which a browser cannot, so the server checks every language. */
  readonly checksAll: boolean;
  readonly Stage: ComponentType<ServerStageProps>;
}

/** So that a student can go on at another computer. A JAR, or work that is too large, gives no files. */
async function lastAttemptOf({ attempts }: AssignmentView) {
  const submissionId = attempts.at(-1)?.id;
  if (!submissionId) return [];
  const folder = await readZipFile((await fetchFile("files", { submissionId })).content);
  return folder.ok ? folder.value.files : [];
}

async function fetchWorkspace(assignmentId: string): Promise<{ workspace: Workspace; checksAll: boolean }> {
  const [view, { source }] = await Promise.all([
    call("assignment", { assignmentId }),
    call("openCases", { assignmentId }),
  ]);
  const fetchHandout = async (language: Language | undefined) =>
    view.sheet === undefined ? undefined : call("handout", { assignmentId }, { query: { language } });
  const starterLanguages = view.starterLanguages.flatMap((name) => LANGUAGE_IDS.filter((id) => id === name));
  const read = source === undefined ? undefined : await assignmentParts(source, fetchHandout);
  if (read?.ok === false) refuse(read.problem.message);
  const parts = read?.value ?? (await handoutParts(view.title, starterLanguages, fetchHandout));
  const handedIn = await lastAttemptOf(view);
  const own = handedIn.filter(({ path }) => !parts.supplied?.some((file) => file.path === path));
  const lastLanguage = languageOfFiles(own);
  const workspace: Workspace = {
    ...parts,
    // Several students may use one browser.
    id: `class ${assignmentId} ${session.peek()?.user?.login}`,
    subtitle: view.className,
    language: lastLanguage ?? parts.language,
    link: { path: `/workshop/class/${assignmentId}` },
    carried(language) {
      const project =
        language === lastLanguage ? projectIn(own, language, parts.start(language).entry) : undefined;
      return project && { name: "Your last attempt", project };
    },
  };
  return { workspace, checksAll: /^[\s-]*(testCommand|judge):/m.test(source ?? "") };
}

export const ClassWorkshopScreen = signedIn(({ params: [id] }) => {
  const fetched = useFetched(id, () => fetchWorkspace(id));
  // A later fetch, as when the connection comes back, must not take the editor away.
  const first = useMemo<{ value?: typeof fetched.value }>(() => ({}), []);
  first.value ??= fetched.value;
  const marker = useMemo(() => new ServerMarker(id), []);
  useLayoutEffect(() => () => marker.close(), []);
  if (!first.value)
    return (
      <ClassPage title="Workshop" back={MY_CLASSES}>
        <Loaded from={fetched}>{() => null}</Loaded>
      </ClassPage>
    );
  const { workspace, checksAll } = first.value;
  const back = { to: `/assignments/${id}`, label: "The assignment and your attempts" };
  return <WorkspaceScreen workspace={workspace} server={{ marker, back, checksAll, Stage: ServerStage }} />;
});
