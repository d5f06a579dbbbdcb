import type { ScreenAddress } from "../platform/router.ts";

/** The screens that need a server. Their paths start with one of `CLASS_PATHS` in `app.tsx`. */
export const CLASS_SCREENS: readonly ScreenAddress[] = [
  {
    pattern: /^\/(?:classes|sign-in(\/failed)?)$/,
    load: async () => (await import("../screens/class/my-classes.tsx")).MyClassesScreen,
  },
];
