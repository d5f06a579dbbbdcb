import { notify } from "../ui/notices.tsx";

/** Makes the app work offline from now on, and offers each new version once all of it has arrived. */
export async function keepOffline(): Promise<void> {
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
