import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/bench",
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: {
        main: "bench/main.ts",
        "routing-cold": "bench/routing-cold.ts",
        "routing-check": "bench/routing-check.ts",
      },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
