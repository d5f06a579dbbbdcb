import { computed, signal } from "@preact/signals";
import { openStore } from "./storage.ts";

export const themeStore = openStore({
  name: "theme",
  version: 1,
  // By hand, since the first screen would otherwise wait for the library of schemas.
  read(data): "light" | "dark" {
    if (data === "light" || data === "dark") return data;
    throw new Error("Not a theme.");
  },
});
const chosen = signal(themeStore.load());
addEventListener("storage", () => {
  chosen.value = themeStore.load();
});
const systemIsDark = watchMedia("(prefers-color-scheme: dark)");

export const isNight = computed(() => (chosen.value ? chosen.value === "dark" : systemIsDark.value));

/** CSS animations stop by themselves; this is for movement that code drives. */
export const prefersReducedMotion = watchMedia("(prefers-reduced-motion: reduce)");

isNight.subscribe((night) => {
  document.documentElement.dataset.theme = night ? "dark" : "light";
});

/** Switching back to the system's theme means following the system again. */
export function toggleTheme(): void {
  const night = !isNight.value;
  chosen.value = night === systemIsDark.value ? undefined : night ? "dark" : "light";
  if (chosen.value) themeStore.save(chosen.value);
  else themeStore.clear();
}

function watchMedia(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}
