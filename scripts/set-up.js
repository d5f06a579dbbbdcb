// Installs and builds whatever is missing or out of date, so that each npm script works on a fresh clone.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const INSTALLED = "node_modules/.package-lock.json";
const BUILT = "dist/.built";

function lastChange(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

function run(activity, command) {
  console.error(`${activity}…`);
  try {
    // Standard input and output stay free for the game that follows.
    execSync(command, { stdio: ["ignore", 2, 2] });
  } catch {
    console.error(`"${command}" failed.`);
    process.exit(1);
  }
}

if (lastChange(INSTALLED) < lastChange("package-lock.json")) {
  run("Installing", "npm ci --include=dev --ignore-scripts --no-audit --no-fund");
}

const configuration = readdirSync(".").filter((name) => /^(package|tsconfig|vite\.)/.test(name));
if (["src", "levels", "lessons", ...configuration].some((path) => lastChange(path) > lastChange(BUILT))) {
  run("Building", "npm run --silent build");
  writeFileSync(BUILT, "");
}
