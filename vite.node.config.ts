import { defineConfig, runnerImport } from "vite";

type SchemaModule = typeof import("./src/classroom/assignments/file/json-schema.ts");

// Dependencies are bundled in: the command starts faster, and the package installs quickly.
export default defineConfig({
  publicDir: false,
  // libsql is native code, built for each system, and so the one dependency that is installed.
  ssr: { noExternal: true, external: ["libsql"] },
  logLevel: "warn",
  plugins: [
    {
      name: "assignment-schema",
      async buildStart() {
        // A plain import cannot load the texts that the schema's modules take in with `?raw`.
        const { module } = await runnerImport<SchemaModule>(
          "./src/classroom/assignments/file/json-schema.ts",
        );
        const { JSON_SCHEMA_NAME, jsonSchemaText } = module;
        this.emitFile({ type: "asset", fileName: JSON_SCHEMA_NAME, source: jsonSchemaText() });
      },
    },
  ],
  build: {
    ssr: true,
    ssrEmitAssets: true,
    target: "node20",
    outDir: "dist/node",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: {
        index: "src/index.ts",
        trove: "src/terminal/trove.ts",
        "solver-worker": "src/terminal/solve/solver-worker.ts",
        "marker-process": "src/server/marking/marker-process.ts",
        "class-process": "src/server/class-work/class-process.ts",
      },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
