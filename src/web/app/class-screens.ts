import type { ScreenAddress } from "../platform/router.ts";

const ofClass = () => import("../screens/class/class-screens.tsx");
const ofAssignment = () => import("../screens/class/assignment-screens.tsx");
const ofTools = () => import("../screens/class/tools/screens.tsx");

/** The screens that need a server. Their paths start with one of `CLASS_PATHS` in `app.tsx`. */
export const CLASS_SCREENS: readonly ScreenAddress[] = [
  {
    pattern: /^\/(?:classes|sign-in(?:\/failed)?)$/,
    load: async () => (await import("../screens/class/my-classes.tsx")).MyClassesScreen,
  },
  { pattern: /^\/join\/([^/]+)$/, load: async () => (await import("../screens/class/join.tsx")).JoinScreen },
  { pattern: /^\/account$/, load: async () => (await import("../screens/class/account.tsx")).AccountScreen },
  {
    pattern: /^\/classes\/([^/]+)(?:\/(students|students\/invitations|staff|new|settings))?$/,
    load: async () => (await ofClass()).ClassScreen,
  },
  { pattern: /^\/assignments\/([^/]+)$/, load: async () => (await ofAssignment()).AssignmentScreen },
  {
    pattern: /^\/assignments\/([^/]+)\/review(?:\/([^/]+))?$/,
    load: async () => (await import("../screens/review/review-screen.tsx")).ReviewingScreen,
  },
  { pattern: /^\/assignments\/([^/]+)\/try$/, load: async () => (await ofAssignment()).TrialScreen },
  { pattern: /^\/assignments\/([^/]+)\/settings$/, load: async () => (await ofAssignment()).SettingsScreen },
  {
    pattern: /^\/assignments\/([^/]+)\/students\/([^/]+)$/,
    load: async () => (await ofAssignment()).StudentScreen,
  },
  { pattern: /^\/assignments\/([^/]+)\/questions$/, load: async () => (await ofTools()).QuestionsScreen },
  { pattern: /^\/assignments\/([^/]+)\/insights$/, load: async () => (await ofTools()).InsightsScreen },
  { pattern: /^\/assignments\/([^/]+)\/similar$/, load: async () => (await ofTools()).SimilarScreen },
  { pattern: /^\/assignments\/([^/]+)\/marks$/, load: async () => (await ofTools()).ReleaseScreen },
  { pattern: /^\/assignments\/([^/]+)\/marks\/again$/, load: async () => (await ofTools()).MarkAgainScreen },
  { pattern: /^\/assignments\/([^/]+)\/upload$/, load: async () => (await ofTools()).UploadScreen },
  {
    pattern: /^\/assignments\/([^/]+)\/similar\/([^/]+)\/([^/]+)$/,
    load: async () => (await import("../screens/class/tools/pair.tsx")).PairScreen,
  },
];
