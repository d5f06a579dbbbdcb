import { isAPIError } from "better-auth/api";
import type { FastifyReply } from "fastify";
import { PAGES } from "../../classroom/api/common.ts";
import type { Handlers } from "../http/handlers.ts";
import { claimPlaces } from "../people/accounts.ts";
import { SCHOOL } from "../people/auth.ts";
import {
  describeInvitation,
  invite,
  linkTo,
  useWithAccount,
  useWithPassword,
} from "../people/invitations.ts";
import { Refusal } from "../refusal.ts";

/** Passes on the cookies of a call to better-auth. */
async function withCookies<Value>(
  reply: FastifyReply,
  call: Promise<{ headers: Headers; response: Value }>,
  refusal?: Refusal,
) {
  try {
    const { headers, response } = await call;
    reply.header("set-cookie", headers.getSetCookie());
    return response;
  } catch (error) {
    throw refusal && isAPIError(error) && error.statusCode < 500 ? refusal : error;
  }
}

const noSchool = () =>
  new Refusal(
    "not-found",
    "Signing in through the school is not set up here, or its provider cannot be reached.",
  );

export const ACCOUNTS = {
  async me({ user }, { db, auth }) {
    const hasSchoolSignIn = auth.hasSchool;
    if (!user) return { user: null, classes: [], hasSchoolSignIn };
    await claimPlaces(db, user);
    const classes = await db
      .selectFrom("member")
      .innerJoin("class", "class.id", "member.classId")
      .select(["class.id", "class.name", "role"])
      .where((is) => is.and({ userId: user.id, isActive: 1 }))
      .orderBy("class.createdAt", "desc")
      .execute();
    const { name, email, username, isTeacher } = user;
    return {
      user: { name: name || email, login: username ?? null, isTeacher: isTeacher === true },
      classes,
      hasSchoolSignIn,
    };
  },

  async signIn({ body: { login, password, remember = false }, reply }, { auth }) {
    const body = { username: login.trim().toLowerCase(), password, rememberMe: remember };
    const wrong = new Refusal(
      "signed-out",
      "The login or the password is wrong. Your teacher can give you a link to set a new password.",
    );
    const { token } = await withCookies(reply, auth.api.signInUsername({ body, returnHeaders: true }), wrong);
    return { token, login: body.username };
  },

  async schoolSignIn({ reply }, { auth, url }) {
    const body = { provider: SCHOOL, callbackURL: `${url}/${PAGES.classes}` };
    const sent = await withCookies(reply, auth.api.signInSocial({ body, returnHeaders: true }), noSchool());
    if (!sent.url) throw noSchool();
    return reply.redirect(sent.url, 302);
  },

  async schoolCallback({ request, reply, credentials }, { auth, url }) {
    if (!auth.hasSchool) throw noSchool();
    const { headers } = await auth.handler(new Request(url + request.url, { headers: credentials }));
    const isSignedIn = headers.get("location") === `${url}/${PAGES.classes}`;
    return reply
      .header("set-cookie", headers.getSetCookie())
      .redirect(`/${isSignedIn ? PAGES.classes : PAGES.signInFailed}`, 302);
  },

  signOut: ({ credentials: headers, reply }, { auth }) =>
    withCookies(reply, auth.api.signOut({ headers, returnHeaders: true })),

  async changePassword({ body: { current, password }, credentials: headers, reply }, { auth }) {
    const body = { currentPassword: current, newPassword: password, revokeOtherSessions: true };
    const wrong = new Refusal("bad-request", "The current password is wrong.", "current");
    const { token } = await withCookies(
      reply,
      auth.api.changePassword({ body, headers, returnHeaders: true }),
      wrong,
    );
    return { token: token ?? "" };
  },

  newToken: async ({ user }, { auth }) => ({ token: await auth.newToken(user.id) }),

  invitation: ({ params }, services) => describeInvitation(services, params.code),

  async useInvitation({ params, body, reply }, services) {
    const { userId, login } = await useWithPassword(services, params.code, body);
    const { token } = await withCookies(
      reply,
      services.auth.api.startSession({ body: { userId }, returnHeaders: true }),
    );
    return { token, login };
  },

  joinByInvitation: ({ params, user }, services) => useWithAccount(services, params.code, user),

  async inviteTeacher(_, { db, url, now }) {
    const invitation = await invite(db, {}, now());
    return { invitation, link: linkTo(url, invitation) };
  },
} satisfies Partial<Handlers>;
