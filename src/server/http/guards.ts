// What stands in front of every route: the check for cross-site requests, and the limits on rate.
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { isRecord } from "../../core/json.ts";
import { counted } from "../../core/text.ts";
import { Refusal } from "../refusal.ts";

/** All are for one minute. A whole school may share an address, so guessing is held back by login. */
export const RATES = {
  requestsOfUser: 3000,
  requestsOfAddress: 3000,
  practiceChecksOfUser: 12,
  passwordsOfAddress: 1000,
  /** From one address. This is the lower limit, so that one computer elsewhere cannot lock a student out. */
  passwordsOfLoginHere: 10,
  passwordsOfLogin: 60,
} as const;
/** How many users, addresses or logins each limit remembers. */
const REMEMBERED = 50_000;

/** With a token, the cookie is left out: a request that has one is not checked for being cross-site. */
export function credentialsOf({ headers: { authorization, cookie } }: FastifyRequest): Headers {
  const isBearer = /^bearer /i.test(authorization ?? "");
  return new Headers(isBearer ? { authorization: `${authorization}` } : cookie ? { cookie } : {});
}

/** A browser says where a request comes from. One that says nothing is a script's, which has no cookie to misuse. */
export function refuseCrossSite({ method, headers }: FastifyRequest, url: string): void {
  if (method === "GET" || method === "HEAD" || /^bearer /i.test(headers.authorization ?? "")) return;
  const { origin, host, "sec-fetch-site": site } = headers;
  const isOwn = site
    ? site === "same-origin" || site === "none"
    : origin === undefined || origin === url || (URL.canParse(origin) && new URL(origin).host === host);
  if (!isOwn) throw new Refusal("forbidden", "This request comes from another site, so it was refused.");
}

export function rateLimits(app: FastifyInstance) {
  function limit(max: number, what: string) {
    const keys = new WeakMap<FastifyRequest, string>();
    const options = { max, timeWindow: 60_000, cache: REMEMBERED };
    const count = app.createRateLimit({ ...options, keyGenerator: (request) => keys.get(request) ?? "" });
    return async (key: string, request: FastifyRequest, reply: FastifyReply) => {
      keys.set(request, key);
      const state = await count(request);
      if (state.isAllowed || !state.isExceeded) return;
      reply.header("retry-after", state.ttlInSeconds);
      throw new Refusal(
        "too-many",
        `There were too many ${what}. Try again in ${counted(state.ttlInSeconds, "second")}.`,
      );
    };
  }
  const byUser = limit(RATES.requestsOfUser, "requests");
  const byAddress = limit(RATES.requestsOfAddress, "requests");
  const passwordsByAddress = limit(RATES.passwordsOfAddress, "sign-ins from this address");
  const byLoginHere = limit(RATES.passwordsOfLoginHere, "tries to sign in with this login");
  const byLogin = limit(RATES.passwordsOfLogin, "tries to sign in with this login");
  return {
    practice: limit(RATES.practiceChecksOfUser, "practice checks"),
    request: (userId: string | undefined, request: FastifyRequest, reply: FastifyReply) =>
      userId ? byUser(userId, request, reply) : byAddress(request.ip, request, reply),
    /** `body` has been checked. */
    async password(body: unknown, userId: string | undefined, request: FastifyRequest, reply: FastifyReply) {
      const login =
        isRecord(body) && typeof body.login === "string" ? body.login.trim().toLowerCase() : undefined;
      const account = login ?? `user ${userId}`;
      await byLoginHere(`${request.ip} ${account}`, request, reply);
      await byLogin(account, request, reply);
      await passwordsByAddress(request.ip, request, reply);
    },
  };
}
