import { readdirSync } from "node:fs";
import type { Page } from "playwright-core";

/** Makes the built app's runtime the page's `runtime`. */
export async function exposeRuntime(page: Page): Promise<void> {
  const chunk = readdirSync("dist/web/assets").find((name) => /^runtime-.*\.js$/.test(name));
  await page.evaluate(`import("./assets/${chunk}").then(({ runtime }) => { window.runtime = runtime })`);
}
