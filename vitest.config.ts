import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These replace globals or environment variables, which a module may remember. */
const NEED_FRESH_MODULES = [
  "tests/classroom/{build,sandbox,waiting,windows}.test.ts",
  "tests/web/{recent,two-tabs}.test.ts",
];

const everyTest = {
  setupFiles: ["tests/support/seed.ts", "tests/support/cache.ts"],
  // Generous, because no test measures speed and a busy machine must not fail one.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  // Every core is busy, so fewer and simpler garbage collections are faster.
  execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64", "--single-threaded-gc"],
};

export default defineConfig({
  test: {
    globalSetup: ["tests/support/quick-starts.ts"],
    // Most tests wait on a process or a browser, so a two-core machine has room for three at once.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    projects: [
      { test: { ...everyTest, name: "fresh", include: NEED_FRESH_MODULES } },
      {
        test: {
          ...everyTest,
          name: "shared",
          include: ["tests/**/*.test.ts"],
          exclude: NEED_FRESH_MODULES,
          // Each worker loads the source and Playwright once, and not for every file.
          isolate: false,
        },
      },
    ],
  },
});
