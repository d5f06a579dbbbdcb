// npm run bench -- [--only SECTION]… [FOLDER]…
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import type { Section } from "./measure.ts";

const SECTIONS: Record<string, () => Promise<{ run: Section }>> = {
  engine: () => import("./engine.ts"),
  par: () => import("./par.ts"),
  puzzles: () => import("./puzzles.ts"),
  routing: () => import("./routing.ts"),
  generate: () => import("./generate.ts"),
  bot: () => import("./bot.ts"),
  mark: () => import("./mark.ts"),
  "code-cases": () => import("./code-cases.ts"),
  sandbox: () => import("./sandbox.ts"),
  release: () => import("./release.ts"),
  server: () => import("./server.ts"),
  "server-review": () => import("./server-review.ts"),
  pages: () => import("./pages.ts"),
  review: () => import("./review.ts"),
  similarity: () => import("./similarity.ts"),
  web: () => import("./web.ts"),
  search: () => import("./search.ts"),
  editor: () => import("./editor.ts"),
  workshop: () => import("./workshop.ts"),
};

const { values, positionals } = parseArgs({
  options: { only: { type: "string", multiple: true } },
  allowPositionals: true,
});
const chosen = values.only ?? Object.keys(SECTIONS);
if (chosen.some((name) => !Object.hasOwn(SECTIONS, name))) {
  console.error(`--only takes one of: ${Object.keys(SECTIONS).join(", ")}`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen) {
  console.log(`\n## ${name}\n\n| Work | Measured | Target |\n| --- | --- | --- |`);
  const { run } = await SECTIONS[name]();
  for await (const { work, measured, target } of run({ folders: positionals })) {
    console.log(
      `| ${work} | ${measured} | ${target ? `${target.text}${target.met ? "" : ": MISSED"}` : ""} |`,
    );
  }
}
