import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { GAME_SCREENS } from "../games/views.tsx";
import { useListener } from "../platform/hooks.ts";
import { isTextField } from "../platform/keys.ts";
import { openContent } from "../ui/open-file.ts";
import "./app.css";
import { Backdrop } from "../art/backdrop.tsx";
import { path, type ScreenAddress } from "../platform/router.ts";
import { hasServer } from "../platform/server.ts";
import { Announcer } from "../ui/announcer.tsx";
import { Fault, NotFetched } from "../ui/lazy.tsx";
import { Notices } from "../ui/notices.tsx";
import { NotFound } from "../ui/page.tsx";
import { Questions } from "../ui/questions.tsx";

export function App() {
  return (
    <>
      <Backdrop />
      <Screen key={path.value} at={path.value} />
      <FileDrop />
      <Questions />
      <Notices />
      <Announcer />
    </>
  );
}

function Screen({ at }: { at: string }) {
  const [screen, setScreen] = useState<VNode>();
  const [crash] = useErrorBoundary((error) => console.error(error));
  useEffect(() => {
    loadScreen(at).then(setScreen, () => setScreen(<NotFetched />));
  }, [at]);
  return crash ? <Fault cause="This screen stopped because of an error." /> : screen;
}

const CLASS_PATHS = /^\/(account|assignments|classes|join|sign-in)\b/;

async function loadScreen(at: string): Promise<VNode> {
  const isOfClass = hasServer && CLASS_PATHS.test(at);
  const screens = isOfClass ? (await import("./class-screens.ts")).CLASS_SCREENS : SCREENS;
  for (const { pattern, load } of screens) {
    const match = pattern.exec(at);
    if (!match) continue;
    const Found = await load();
    return <Found params={match.slice(1)} />;
  }
  return <NotFound />;
}

/** Each screen is fetched when first needed, and mounted afresh whenever the path changes. */
const SCREENS: readonly ScreenAddress[] = [
  { pattern: /^\/$/, load: async () => (await import("../screens/home/home-screen.tsx")).HomeScreen },
  {
    pattern: /^\/s(?:\/(.*))?$/,
    load: async () => (await import("../screens/link/link-screen.tsx")).LinkScreen,
  },
  ...GAME_SCREENS,
  {
    pattern: /^\/recent$/,
    load: async () => (await import("../screens/recent/recent-screen.tsx")).RecentScreen,
  },
  {
    pattern: /^\/editor$/,
    load: async () => (await import("../screens/editor/editor-screen.tsx")).EditorScreen,
  },
  {
    pattern: /^\/editor\/play$/,
    load: async () => (await import("../screens/editor/trial.tsx")).TrialScreen,
  },
  {
    pattern: /^(\/editor)?\/generate$/,
    load: async () => (await import("../screens/generator/generator-screen.tsx")).GeneratorScreen,
  },
  {
    pattern: /^(\/editor)?\/generate\/play$/,
    load: async () => (await import("../screens/generator/generator-screen.tsx")).GeneratedPlayScreen,
  },
  {
    pattern: /^(\/editor)?\/generate\/stones$/,
    load: async () => (await import("../screens/generator/generator-screen.tsx")).GenerateStonesScreen,
  },
  {
    pattern: /^\/course\/(.+)$/,
    load: async () => (await import("../screens/course/level-screen.tsx")).LevelScreen,
  },
  {
    pattern: /^\/workshop(?:\/([^/]*)(?:\/(.*))?)?$/,
    load: async () => (await import("../screens/workshop/workshop-screen.tsx")).WorkshopScreen,
  },
  {
    pattern: /^\/search(?:\/s\/(.*)|\/([^/]+))?$/,
    load: async () => (await import("../screens/search/search-screen.tsx")).SearchScreen,
  },
  { pattern: /^\/daily$/, load: async () => (await import("../screens/daily/daily-screen.tsx")).DailyScreen },
  {
    pattern: /^\/(daily\/.+)$/,
    load: async () => (await import("../screens/daily/daily-screen.tsx")).DatedScreen,
  },
  {
    pattern: /^\/calendar(?:\/(.+))?$/,
    load: async () => (await import("../screens/daily/calendar-screen.tsx")).CalendarScreen,
  },
];

/** Opens a file that is dropped, or a file, text or share link that is pasted, anywhere on the page. */
function FileDrop() {
  const [isOver, setOver] = useState(false);
  useListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  });
  useListener("dragleave", (event) => event.relatedTarget || setOver(false));
  useListener("drop", (event) => {
    setOver(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openContent(file);
  });
  useListener("paste", onPaste);
  return isOver ? <div class="file-drop">Drop a map, a game or a program</div> : null;
}

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  if (!clipboardData || isTextField(target)) return;
  const text = clipboardData.getData("text/plain");
  if (clipboardData.files[0]) openContent(clipboardData.files[0]);
  else if (text) openContent(text);
}
