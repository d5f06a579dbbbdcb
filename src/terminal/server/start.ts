import { resolve } from "node:path";
import { usageError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { isSystemError } from "../../host/intake/items.ts";
import type { Markers } from "../../server/marking/job.ts";
import { type PoolOptions, ProcessPool } from "../../server/marking/process-pool.ts";
import type { School } from "../../server/people/auth.ts";
import { type RunningServer, type ServerOptions, startServer } from "../../server/server.ts";
import { print, warn } from "../io/output.ts";
import { APP_FOLDER } from "../io/package.ts";
import { CLASS_SCRIPT, poolOptions, publicUrl, redisUrl, stopOnSignal } from "./options.ts";

interface StartOptions {
  readonly port: number;
  readonly host: string;
  readonly url?: string;
  readonly queue?: string;
  readonly jobs?: number;
  readonly oidcIssuer?: string;
  readonly oidcClient?: string;
  readonly logLevel?: "warn";
}

const LOOPBACK = /^(127\.[\d.]+|localhost|\[?::1\]?)$/;

function schoolOf({ oidcIssuer: issuer, oidcClient: clientId }: StartOptions): School | undefined {
  const clientSecret = process.env.TROVE_OIDC_SECRET;
  if (issuer === undefined && clientId === undefined) return undefined;
  if (!issuer || !clientId || !clientSecret)
    throw usageError("OpenID Connect needs --oidc-issuer, --oidc-client and the variable TROVE_OIDC_SECRET.");
  const url = URL.canParse(issuer) ? new URL(issuer) : undefined;
  if (url?.protocol !== "https:" && !(url?.protocol === "http:" && LOOPBACK.test(url.hostname)))
    throw usageError(`--oidc-issuer must be an https address, not ${quote(issuer, 200)}.`);
  return { issuer, clientId, clientSecret };
}

async function markersFor(
  folder: string,
  { queue, jobs }: StartOptions,
): Promise<ServerOptions["openMarkers"]> {
  const here = (): PoolOptions => poolOptions(jobs, [resolve(folder)]);
  if (queue === undefined) {
    const pool = here();
    return () => new ProcessPool(pool);
  }
  const url = redisUrl(queue);
  const pool = jobs === undefined ? undefined : here();
  const { RedisMarkers, startWorker } = await import("../../server/marking/redis.ts");
  return (warn): Markers =>
    new RedisMarkers(url, warn, pool && startWorker(url, new ProcessPool(pool), pool.size, warn));
}

function explainListening(error: unknown, { host, port }: StartOptions): never {
  if (!isSystemError(error) || !/listen|getaddrinfo/.test(error.syscall ?? "")) throw error;
  if (error.code === "EADDRINUSE") throw usageError(`Port ${port} is taken. Choose another with --port.`);
  if (error.code === "EACCES")
    throw usageError(`Port ${port} needs more rights than this program has. Choose another with --port.`);
  throw usageError(`--host must be an address of this computer, and ${quote(host, 200)} is not.`);
}

/** It runs until the process is told to stop. */
export async function openServer(folder: string, options: StartOptions): Promise<RunningServer> {
  const { host, port } = options;
  const url = options.url === undefined ? undefined : publicUrl(options.url);
  const school = schoolOf(options);
  const openMarkers = await markersFor(folder, options);
  const server = await startServer({
    folder,
    host,
    port,
    url,
    school,
    openMarkers,
    appFolder: APP_FOLDER,
    classScript: CLASS_SCRIPT,
    log: process.stderr,
    logLevel: options.logLevel,
  }).catch((error) => explainListening(error, options));
  stopOnSignal(server.close);
  return server;
}

export async function run(folder: string, options: StartOptions): Promise<void> {
  const server = await openServer(folder, options);
  print(`Trovekit's server is running at ${server.localUrl}/`);
  if (server.firstLink) print("Open this link to become its first teacher. It works once:", server.firstLink);
  if (!LOOPBACK.test(options.host) && !server.services.url.startsWith("https:"))
    warn(
      "warning: Without HTTPS, passwords and work cross the network unencrypted. Put a proxy in front, and give its address with --url: see docs/server.md.",
    );
}
