import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, defineConfig, type Plugin } from "vite";
import { nodeInWorker, PYTHON_FOLDER, workerLibraries, workshop } from "./vite.workshop.ts";

const OUT_DIR = resolve("dist/web");
/** Shipped with the app, but not among the modules whose licences Vite collects. */
const ALSO_LICENSED = ["@fontsource/fraunces", "workbox-precaching"];

/** Has the browser refuse anything from another origin. Vite's development server needs inline styles. */
const ownOriginOnly: Plugin = {
  name: "own-origin-only",
  apply: "build",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: { "http-equiv": "Content-Security-Policy", content: "default-src 'self'; base-uri 'none'" },
    },
  ],
};

const otherLicences: Plugin = {
  name: "other-licences",
  writeBundle() {
    const folders = [...ALSO_LICENSED.map((name) => `node_modules/${name}`), ...[...workerLibraries].sort()];
    for (const folder of folders) {
      const name = folder.split("node_modules/").at(-1);
      if (name === "pyodide") continue;
      const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
      const licence = file
        ? readFileSync(join(folder, file), "utf8")
        : JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).license;
      appendFileSync(join(OUT_DIR, "licenses.md"), `\n## ${name}\n\n${licence}`);
    }
    appendFileSync(join(OUT_DIR, "licenses.md"), `\n## pyodide\n\nSee ${PYTHON_FOLDER}/licenses.txt.\n`);
  },
};

/** Built last, because it lists every other file with a hash: any change to the app is then a change to it. */
const serviceWorker: Plugin = {
  name: "service-worker",
  async writeBundle() {
    const files = readdirSync(OUT_DIR, { recursive: true, encoding: "utf8" })
      .filter((name) => name !== "licenses.md" && statSync(join(OUT_DIR, name)).isFile())
      // Python is large, and is fetched and kept only for those who use it.
      .filter((name) => !name.startsWith(PYTHON_FOLDER))
      .map((name) => ({
        url: name.replaceAll("\\", "/"),
        revision: createHash("sha256")
          .update(readFileSync(join(OUT_DIR, name)))
          .digest("hex")
          .slice(0, 16),
      }));
    await build({
      configFile: false,
      publicDir: false,
      logLevel: "warn",
      define: { APP_FILES: JSON.stringify(files) },
      build: {
        outDir: OUT_DIR,
        emptyOutDir: false,
        rolldownOptions: {
          input: "src/web/app/offline/service-worker.ts",
          output: { format: "iife", entryFileNames: "service-worker.js" },
        },
      },
    });
  },
};

export default defineConfig({
  root: "src/web",
  // Relative addresses let the app work from any sub-path of a static host.
  base: "./",
  logLevel: "warn",
  plugins: [ownOriginOnly, workshop, otherLicences, serviceWorker],
  // Browsers decode Windows-1252 rightly, so the app needs none of the tables that Node 20 does.
  resolve: { alias: { "@exodus/bytes/encoding-lite.js": "@exodus/bytes/encoding-browser.js" } },
  worker: { format: "es", plugins: () => [nodeInWorker()] },
  build: {
    outDir: OUT_DIR,
    emptyOutDir: true,
    // One small sheet, so that the order of the rules does not depend on which screen was visited first.
    cssCodeSplit: false,
    license: { fileName: "licenses.md" },
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
