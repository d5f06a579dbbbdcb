import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { DeadEnd } from "./page.tsx";

/** A page that is fetched when it is first shown. Nothing is drawn until then. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let fetched: ComponentType<Props> | undefined;
  return (props) => {
    const [Shown, show] = useState(() => fetched);
    useLayoutEffect(() => {
      load().then(
        (component) => {
          fetched = component;
          show(() => component);
        },
        () => show(() => NotFetched),
      );
    }, []);
    return Shown ? <Shown {...props} /> : null;
  };
}

export function NotFetched() {
  return <Fault cause="This screen could not be loaded." />;
}

export function Fault({ cause }: { cause: string }) {
  const reload = (
    <Button kind="primary" onClick={() => location.reload()}>
      Reload
    </Button>
  );
  return (
    <DeadEnd title="Something went wrong" wayOn={reload}>
      <p role="alert">{cause} Your saved games are safe.</p>
    </DeadEnd>
  );
}
