import "./app.css";
import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { Backdrop } from "../art/backdrop.tsx";
import { path } from "../platform/router.ts";
import { Announcer } from "../ui/announcer.tsx";
import { Fault, NotFetched } from "../ui/lazy.tsx";
import { Notices } from "../ui/notices.tsx";
import { NotFound } from "../ui/page.tsx";
import { Questions } from "../ui/questions.tsx";
import { FileDrop } from "./file-drop.tsx";
import { SCREENS } from "./screens.ts";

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
  return crash ? <Fault cause="This screen ran into a fault." /> : screen;
}

async function loadScreen(at: string): Promise<VNode> {
  for (const { pattern, load } of SCREENS) {
    const match = pattern.exec(at);
    if (!match) continue;
    const Found = await load();
    return <Found params={match.slice(1)} />;
  }
  return <NotFound />;
}
