import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell comes first, because it opens a page in half the time.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...[process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA].map((folder) =>
    join(folder ?? "", "Google/Chrome/Application/chrome.exe"),
  ),
];
const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => COMMANDS.map((name) => join(folder, name)));

export const NO_BROWSER = "No Chrome or Chromium was found. Install one, or set CHROME_PATH.";

export const browserPath = (
  process.env.CHROME_PATH ? [process.env.CHROME_PATH] : [...onPath, ...USUAL_PLACES]
).find((path) => existsSync(path));

export function launchBrowser(flags: string[] = []) {
  if (!browserPath) throw new Error(NO_BROWSER);
  return chromium.launch({
    executablePath: browserPath,
    args: ["--disable-gpu", "--disable-quic", ...flags],
  });
}
