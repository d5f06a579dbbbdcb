import type { ComponentType } from "preact";
import { GAME_SCREENS } from "../games/views.tsx";
import type { ScreenProps } from "../platform/router.ts";

interface ScreenAddress {
  readonly pattern: RegExp;
  readonly load: () => Promise<ComponentType<ScreenProps>>;
}

/** Each screen is fetched when first needed, and mounted afresh whenever the path changes. */
export const SCREENS: readonly ScreenAddress[] = [
  { pattern: /^\/$/, load: async () => (await import("../screens/home/home-screen.tsx")).HomeScreen },
  {
    pattern: /^\/s(?:\/(.*))?$/,
    load: async () => (await import("../screens/link/link-screen.tsx")).LinkScreen,
  },
  ...GAME_SCREENS,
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
    pattern: /^\/course\/(.+)$/,
    load: async () => (await import("../screens/course/level-screen.tsx")).LevelScreen,
  },
  { pattern: /^\/daily$/, load: async () => (await import("../screens/daily/daily-screen.tsx")).DailyScreen },
];
