import { defineConfig } from "vite";

// Dependencies are bundled in: the command starts faster, and the package installs nothing else.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  logLevel: "warn",
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/node",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: {
        index: "src/index.ts",
        trove: "src/terminal/trove.ts",
        "solver-worker": "src/terminal/solve/solver-worker.ts",
      },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
