// Puts the parts of the server together.
import type { AddressInfo } from "node:net";
import { ClassWorker } from "./class-work/class-worker.ts";
import { Comparisons } from "./class-work/comparisons.ts";
import { GroupCommit } from "./database/group-commit.ts";
import { openDatabase } from "./database/open.ts";
import { type AppOptions, buildApp } from "./http/app.ts";
import { Dispatcher } from "./marking/dispatcher.ts";
import type { Markers } from "./marking/job.ts";
import { openAuth, type School } from "./people/auth.ts";
import { inviteFirstTeacher, linkTo } from "./people/invitations.ts";
import { Presence } from "./reviewing/presence.ts";
import type { Services } from "./services.ts";
import { KeptMarks } from "./work/attempts.ts";
import { Live } from "./work/live.ts";
import { Practice } from "./work/practice.ts";
import { Revisions } from "./work/revisions.ts";
import { enqueuePreviews, enqueueUnmarked } from "./work/to-mark.ts";

export interface ServerOptions extends AppOptions {
  readonly folder: string;
  readonly host: string;
  /** 0 is any free port. */
  readonly port: number;
  readonly school?: School;
  /** The built `class-process.ts`. */
  readonly classScript: string;
  openMarkers(warn: (message: string) => void): Markers;
  /** In milliseconds since 1970. */
  readonly clock?: () => number;
}

export interface RunningServer {
  readonly services: Services;
  /** The address that it listens on, which `services.url` is too unless there is a proxy. */
  readonly localUrl: string;
  /** The link that makes the first teacher, while there is none. */
  readonly firstLink?: string;
  close(): Promise<void>;
}

/** Room for a whole class that connects in the same second. */
const BACKLOG = 4096;

function urlOf(host: string, { port }: AddressInfo): string {
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return new URL(`http://${name.includes(":") ? `[${name}]` : name}:${port}`).origin;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { folder, host, port, school, clock = Date.now } = options;
  const closers: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  try {
    const db = openDatabase(folder);
    closers.push(() => db.destroy());
    let becomeReady: (services: Services) => void = () => {};
    const ready = new Promise<Services>((resolve) => {
      becomeReady = resolve;
    });
    const app = await buildApp(ready, options);
    const warn = (message: string) => app.log.warn(message);
    const dispatcher = new Dispatcher(options.openMarkers(warn), warn);
    const live = new Live((key) => dispatcher.progressOf(key));
    const classWorker = new ClassWorker(options.classScript);
    closers.push(
      () => classWorker.close(),
      () => dispatcher.close(),
      () => live.close(),
      () => app.close(),
    );

    await app.listen({ host, port, backlog: BACKLOG });
    const localUrl = urlOf(host, app.server.address() as AddressInfo);
    const url = options.url ?? localUrl;
    const auth = await openAuth(db, { url, school, warn });
    const now = () => new Date(clock()).toISOString();
    const revisions = new Revisions(db);
    const services = {
      db,
      together: new GroupCommit(db),
      auth,
      revisions,
      practice: new Practice(revisions, dispatcher),
      dispatcher,
      live,
      keptMarks: new KeptMarks(),
      presence: new Presence(clock),
      classWorker,
      comparisons: new Comparisons(),
      url,
      folder,
      now,
    };
    const firstCode = await inviteFirstTeacher(db, now());
    await enqueueUnmarked(services);
    await enqueuePreviews(services);
    becomeReady(services);
    return { services, localUrl, firstLink: firstCode && linkTo(url, firstCode), close };
  } catch (error) {
    await close();
    throw error;
  }
}
