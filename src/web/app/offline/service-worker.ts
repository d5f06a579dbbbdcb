// Keeps one whole version of the app. A new version is fetched beside it, and waits until the user asks for it
// or closes the app, so that a page never mixes the files of two versions.
import { precacheAndRoute } from "workbox-precaching";

/** Filled in by the build. */
declare const APP_FILES: { url: string; revision: string }[];
declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(APP_FILES, { ignoreURLParametersMatching: [/./] });

// The page of the first visit has yet to load the other screens.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", ({ data }) => data === "take-over" && self.skipWaiting());
