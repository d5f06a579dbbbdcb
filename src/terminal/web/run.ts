import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { usageError } from "../../core/problem.ts";
import { print, warn } from "../io/output.ts";
import { APP_FOLDER } from "../io/package.ts";
import { type AppServer, serveApp } from "./server.ts";

const PORT_FAULTS = new Map<unknown, string>([
  ["EADDRINUSE", "is taken"],
  ["EACCES", "needs more rights than this program has"],
]);

export async function run(ports: readonly number[], open: boolean): Promise<void> {
  if (!existsSync(join(APP_FOLDER, "index.html")))
    throw usageError('The app is not built. Run "npm run build".');
  const { url } = await serveOnFirstFree(ports);
  print(url);
  warn("Trovekit is running. Press Ctrl-C to stop.");
  if (open) openInBrowser(url);
}

async function serveOnFirstFree([port, ...others]: readonly number[]): Promise<AppServer> {
  try {
    return await serveApp(APP_FOLDER, port);
  } catch (error) {
    const fault = error instanceof Error && "code" in error && PORT_FAULTS.get(error.code);
    if (!fault) throw error;
    if (others.length > 0) return serveOnFirstFree(others);
    throw usageError(`Port ${port} ${fault}. Choose another, or leave out --port.`);
  }
}

function openInBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    darwin: ["open"],
    win32: ["rundll32", "url.dll,FileProtocolHandler"],
  };
  const [command, ...words] = openers[process.platform] ?? ["xdg-open"];
  const complain = () => warn("No browser could be opened. Open the address above yourself.");
  // Detached, so that Ctrl-C here does not close a browser that this started.
  spawn(command, [...words, url], { stdio: "ignore", detached: true })
    .on("error", complain)
    .on("exit", (code) => code !== 0 && complain())
    .unref();
}
