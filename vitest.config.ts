import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: ["tests/support/quick-starts.ts"],
    setupFiles: ["tests/support/seed.ts", "tests/support/cache.ts"],
    // Most tests wait on a process or a browser, so a two-core machine has room for three at once.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // Generous, because no test measures speed and a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
