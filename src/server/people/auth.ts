// Passwords, sessions, tokens and OpenID Connect, all by better-auth. None of its own routes is served but the
// provider's callback: the rest is called from our routes, which the table of access covers.
import { randomBytes } from "node:crypto";
import { type BetterAuthPlugin, betterAuth } from "better-auth";
import { createAuthEndpoint } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import { hashPassword, verifyPassword } from "better-auth/crypto";
import { bearer } from "better-auth/plugins/bearer";
import { genericOAuth } from "better-auth/plugins/generic-oauth";
import { username } from "better-auth/plugins/username";
import pLimit from "p-limit";
import * as v from "valibot";
import { LIMITS, PAGES } from "../../classroom/api/common.ts";
import type { Database } from "../database/tables.ts";

export const SCHOOL = "school";
const DAY_SECONDS = 86_400;
const SESSION_DAYS = 30;
const TOKEN_DAYS = 365;
/** Hashing uses Node's four worker threads, and so does checking a cookie. A lab that signs in must leave some free. */
const HASHES_AT_ONCE = 2;

/** The school's OpenID Connect provider. */
export interface School {
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
}

interface AuthOptions {
  readonly url: string;
  readonly school?: School;
  /** Gets only the sentence: what better-auth logs beside it may hold a token. */
  warn(message: string): void;
}

export type Auth = Awaited<ReturnType<typeof openAuth>>;
export type User = NonNullable<Awaited<ReturnType<Auth["userWith"]>>>;

/** Signs in someone who has just used an invitation. The cookie lasts until the browser is closed. */
const sessions = () =>
  ({
    id: "sessions",
    endpoints: {
      startSession: createAuthEndpoint.serverOnly(
        { method: "POST", body: v.object({ userId: v.string() }) },
        async (call) => {
          const { internalAdapter } = call.context;
          const user = await internalAdapter.findUserById(call.body.userId);
          if (!user) throw call.error("NOT_FOUND");
          const session = await internalAdapter.createSession(user.id);
          await setSessionCookie(call, { session, user }, true);
          return { token: session.token };
        },
      ),
    },
  }) satisfies BetterAuthPlugin;

const providerOf = ({ issuer, clientId, clientSecret }: School) => ({
  providerId: SCHOOL,
  discoveryUrl: `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`,
  clientId,
  clientSecret,
  authentication: "basic" as const,
  scopes: ["openid", "email", "profile"],
  requireIdTokenVerification: true,
});

/** It is kept in the database, so that a backup is all that a restored server needs. */
async function secretOf(db: Database): Promise<string> {
  const stored = db.selectFrom("setting").select("value").where("name", "=", "secret");
  if (!(await stored.executeTakeFirst())) {
    const value = randomBytes(32).toString("base64url");
    await db.insertInto("setting").orIgnore().values({ name: "secret", value }).execute();
  }
  return (await stored.executeTakeFirstOrThrow()).value;
}

export async function openAuth(db: Database, { url, school, warn }: AuthOptions) {
  const inTurn = pLimit(HASHES_AT_ONCE);
  const hash = (password: string) => inTurn(hashPassword, password);
  const auth = betterAuth({
    baseURL: url,
    secret: await secretOf(db),
    database: { db, type: "sqlite" },
    telemetry: { enabled: false },
    logger: { level: "error", log: (_, message) => warn(String(message)) },
    rateLimit: { enabled: false },
    advanced: { cookiePrefix: "trovekit", useSecureCookies: url.startsWith("https:") },
    onAPIError: { errorURL: `${url}/${PAGES.signInFailed}` },
    // Without refreshing, a request that only reads writes nothing, and so works on a full disk.
    session: { expiresIn: SESSION_DAYS * DAY_SECONDS, disableSessionRefresh: true },
    user: { additionalFields: { isTeacher: { type: "boolean", defaultValue: false, input: false } } },
    account: { accountLinking: { enabled: false }, encryptOAuthTokens: true },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: LIMITS.shortestPassword,
      maxPasswordLength: LIMITS.longestPassword,
      password: { hash, verify: (given) => inTurn(verifyPassword, given) },
    },
    plugins: [
      username({ minUsernameLength: 1, maxUsernameLength: 200, usernameValidator: () => true }),
      bearer(),
      sessions(),
      genericOAuth({ config: school ? [providerOf(school)] : [] }),
    ],
  });
  const { internalAdapter } = await auth.$context;
  type SessionUser = typeof auth.$Infer.Session.user;

  /** A bearer token is a session that lasts longer and has no cookie. */
  async function newToken(userId: string): Promise<string> {
    const expiresAt = new Date(Date.now() + TOKEN_DAYS * DAY_SECONDS * 1000);
    return (await internalAdapter.createSession(userId, false, { expiresAt }, true)).token;
  }

  /** A token is looked up directly. The plugin would first sign it as a cookie and then check that twice. */
  async function userWith(credentials: Headers): Promise<SessionUser | undefined> {
    const token = credentials.get("authorization")?.replace(/^bearer +/i, "");
    if (token === undefined)
      return credentials.has("cookie")
        ? (await auth.api.getSession({ headers: credentials }))?.user
        : undefined;
    const found = await internalAdapter.findSession(token);
    return found && found.session.expiresAt > new Date() ? (found.user as SessionUser) : undefined;
  }

  return { api: auth.api, handler: auth.handler, userWith, hasSchool: school !== undefined, hash, newToken };
}
