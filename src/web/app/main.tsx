import "../styles/theme.css";
import "../styles/base.css";
import { render } from "preact";
import { watchPresses } from "../platform/presses.ts";
import { notify } from "../ui/notices.tsx";
import { deliverFilesWith, refuseFile } from "../ui/open-file.ts";
import { App } from "./app.tsx";
import { guardUnstoredWork } from "./leaving.ts";

// Fetched on first use: reading a file needs the engine of every game.
deliverFilesWith(async (name, content, handler) => {
  const reader = await import("./deliver-file.ts").catch(() => undefined);
  if (reader) return reader.deliverFile(name, content, handler);
  const message = "The part of the app that reads files could not be loaded. Reload, and try again.";
  refuseFile(name, { code: "not-fetched", message });
});
watchPresses();
guardUnstoredWork();
render(<App />, document.body);
if (import.meta.env.PROD) addEventListener("load", keepOffline);

/** Makes the app work offline from now on, and offers each new version once all of it has arrived. */
async function keepOffline(): Promise<void> {
  // Plain http on another machine, and some private windows, allow no service worker. The app then needs the network.
  const registration = await navigator.serviceWorker?.register("./service-worker.js").catch(() => undefined);
  if (!registration) return;

  const update = () => {
    // Another tab may have let the new version take over already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take-over");
  };
  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    notify("A new version of Trovekit is ready.", {
      lasting: true,
      action: { label: "Update", run: update },
    });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}
