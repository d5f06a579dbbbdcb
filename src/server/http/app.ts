// Makes the table of routes into a Fastify app. No route can be added that skips the steps here.
import helmet from "@fastify/helmet";
import multipart from "@fastify/multipart";
import rateLimit from "@fastify/rate-limit";
import fastify, { type FastifyInstance, type FastifyRequest, LogController } from "fastify";
import type { GenericSchema } from "valibot";
import { Done } from "../../classroom/api/common.ts";
import { DOWNLOAD_TYPES } from "../../classroom/api/route.ts";
import { addressOf, ROUTES, type Route, type RouteName } from "../../classroom/api/routes.ts";
import { parseJson } from "../../core/decode.ts";
import { isRecord } from "../../core/json.ts";
import { MAX_FILE_BYTES } from "../../core/limits.ts";
import { ProblemError, unwrap } from "../../core/problem.ts";
import { parseFields } from "../../core/schema.ts";
import { authorize } from "../access.ts";
import { Refusal } from "../refusal.ts";
import { HANDLERS } from "../routes/all.ts";
import type { Services } from "../services.ts";
import { credentialsOf, rateLimits, refuseCrossSite } from "./guards.ts";
import { type Download, sendDownload } from "./handlers.ts";
import { servePages } from "./pages.ts";

/** Only a teacher sends anything larger: a roster or an assignment. */
const USUAL_BODY_BYTES = 2 ** 20;
/** For the largest upload on a slow line. */
const REQUEST_MILLISECONDS = 10 * 60_000;
const TAKES_PASSWORD: ReadonlySet<string> = new Set(["signIn", "changePassword"] satisfies RouteName[]);

export interface AppOptions {
  readonly appFolder: string;
  /** Gets one line of JSON for each request. */
  readonly log: { write(line: string): void };
  /** With "warn", only warnings and errors are logged. */
  readonly logLevel?: "info" | "warn";
  /** The public address, if the server is behind a proxy. */
  readonly url?: string;
}

/** `services` settles once the server listens, since only then is its address known. Requests wait for it. */
export async function buildApp(
  services: Promise<Services>,
  { appFolder, log, logLevel = "info", url }: AppOptions,
): Promise<FastifyInstance> {
  const app = fastify({
    logger: {
      stream: log,
      level: logLevel,
      base: null,
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
    },
    logController: new LogController({ disableRequestLogging: true }),
    // Only a proxy on this computer is believed about the client's address.
    trustProxy: "loopback",
    requestTimeout: REQUEST_MILLISECONDS,
    forceCloseConnections: true,
    exposeHeadRoutes: false,
  });
  await app.register(helmet, {
    // Each page has a policy of its own in a <meta>, which cannot say who may frame it.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: helmet.contentSecurityPolicy.dangerouslyDisableDefaultSrc,
        frameAncestors: ["'self'"],
      },
    },
    // With "no-referrer", a browser would hide the origin of the app's own requests.
    referrerPolicy: { policy: "same-origin" },
    strictTransportSecurity: url?.startsWith("https:") ? { includeSubDomains: false } : false,
  });
  await app.register(rateLimit, { global: false });
  await app.register(multipart);
  readBodiesAsBytes(app);

  app.setErrorHandler((error, request, reply) => {
    const { status, code, message, field } = refusalOf(error);
    if (status >= 500) request.log.error({ err: error }, "A request failed.");
    return reply.code(status).type("application/json").send({ code, message, field });
  });
  // The route's pattern stands in for the address, which may hold an invitation or a provider's code.
  const users = new WeakMap<FastifyRequest, string | undefined>();
  app.addHook("onResponse", async (request, { statusCode: status, elapsedTime }) => {
    const { method, ip, routeOptions } = request;
    request.log.info({
      method,
      route: routeOptions.url,
      status,
      ms: Math.round(elapsedTime),
      ip,
      user: users.get(request),
    });
  });

  const limits = rateLimits(app);
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const admitted = new WeakMap<FastifyRequest, object>();
    const { method, path } = addressOf(route);
    app.route<{ Params: Record<string, string> }>({
      method,
      url: path,
      bodyLimit: route.access === "teacher" ? MAX_FILE_BYTES : USUAL_BODY_BYTES,
      // Before the body is read, so that a stranger cannot make the server hold one.
      async onRequest(request, reply) {
        const { auth, db, url, now } = await services;
        reply
          .header("cache-control", "no-store")
          .header("content-security-policy", "default-src 'none'; frame-ancestors 'none'");
        refuseCrossSite(request, url);
        const credentials = credentialsOf(request);
        const user = await auth.userWith(credentials);
        users.set(request, user?.id);
        await limits.request(user?.id, request, reply);
        if (user && name === "startPractice") await limits.practice(user.id, request, reply);
        admitted.set(request, {
          user,
          credentials,
          ...(await authorize(db, user, route.access, request.params, now())),
        });
      },
      async handler(request, reply) {
        const query = route.query && checked(route.query, request.query);
        const body = typeof route.body === "object" ? checked(route.body, jsonIn(request)) : undefined;
        if (TAKES_PASSWORD.has(name)) await limits.password(body, users.get(request), request, reply);
        const call = { ...admitted.get(request), params: request.params, query, body, request, reply };
        reply.code(route.status ?? 200);
        // The table gives each handler the type of its own call, and this one loop makes them all.
        const answer = await HANDLERS[name as RouteName](call as never, await services);
        const type = DOWNLOAD_TYPES.find((one) => one === route.reply);
        if (type) return sendDownload(reply, type, answer as Download);
        return route.reply === Done ? {} : answer;
      },
    });
  }
  servePages(app, appFolder);
  return app;
}

/** The route says what its body is. Windows calls a CSV file an Excel sheet, and curl calls everything a form. */
function readBodiesAsBytes(app: FastifyInstance): void {
  app.removeContentTypeParser(["application/json", "text/plain"]);
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_, bytes, done) => done(null, bytes));
}

function jsonIn({ body }: FastifyRequest): unknown {
  const data = body instanceof Buffer && body.length > 0 ? unwrap(parseJson(body.toString())) : {};
  if (!isRecord(data)) throw new Refusal("bad-request", "The body must be a JSON object.");
  return data;
}

function checked(schema: GenericSchema, data: unknown): unknown {
  const result = parseFields(schema, data);
  if (result.ok) return result.value;
  const { message, field } = result.problem;
  // The sentence ends with the wrong value, and a password must not appear on a screen.
  const isPassword = field === "password" || field === "current";
  throw new Refusal("bad-request", isPassword ? message.replace(/, not .*/s, ".") : message, field);
}

const DISK_FULL = /ENOSPC|EDQUOT|EFBIG|disk is full|disk I\/O error/;

function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof ProblemError) {
    const { code, field } = error.problem;
    return new Refusal(code === "file-too-large" ? "too-large" : "bad-request", error.message, field);
  }
  const { statusCode = 500, message = "" } = error as { statusCode?: number; message?: string };
  if (statusCode === 413) return new Refusal("too-large", "This is too large to send.");
  if (statusCode < 500) return new Refusal("bad-request", message);
  if (DISK_FULL.test(message))
    return new Refusal(
      "disk-full",
      "The server cannot write to its disk, so this was not saved. Tell your teacher, and try again later.",
    );
  return new Refusal(
    "server-fault",
    "Something went wrong in the server. Try again, and tell your teacher if it happens again.",
  );
}
