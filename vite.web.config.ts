import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the app work from any sub-path of a static host.
  base: "./",
  logLevel: "warn",
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // One small sheet, so that the order of the rules does not depend on which screen was visited first.
    cssCodeSplit: false,
    license: { fileName: "licenses.md" },
    modulePreload: { polyfill: false },
  },
});
