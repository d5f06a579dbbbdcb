// Accounts, classes and their members.
import * as v from "valibot";
import { fields, oneOf } from "../../core/schema.ts";
import { flag, LIMITS, label, textUpTo } from "./common.ts";

export const ROLES = ["teacher", "assistant", "student"] as const;
export type Role = (typeof ROLES)[number];
const role = v.picklist(ROLES);

const PASSWORD = `${LIMITS.shortestPassword} to ${LIMITS.longestPassword} characters long`;
const newPassword = v.pipe(
  v.string(PASSWORD),
  v.minLength(LIMITS.shortestPassword, PASSWORD),
  v.maxLength(LIMITS.longestPassword, PASSWORD),
);
const password = textUpTo(LIMITS.longestPassword);

const LOGIN = "1 to 64 letters from a to z, digits and the signs . _ - @";
export const login = v.pipe(v.string(LOGIN), v.trim(), v.toLowerCase(), v.regex(/^[\w.@-]{1,64}$/, LOGIN));

/** `remember` keeps the cookie after the browser is closed. */
export const SignIn = fields({ login: textUpTo(200), password, remember: v.optional(flag) });
export const ChangePassword = fields({ current: password, password: newPassword });
export const Token = v.object({ token: v.string() });
export const SignedIn = v.object({ token: v.string(), login: v.string() });

export const Me = v.object({
  /** It is null for a visitor who is not signed in. */
  user: v.nullable(
    v.object({
      name: v.string(),
      /** Someone who signs in through the school has none, and no password. */
      login: v.nullable(v.string()),
      /** May make classes. */
      isTeacher: v.boolean(),
    }),
  ),
  classes: v.array(v.object({ id: v.string(), name: v.string(), role })),
  /** Whether the school's OpenID Connect provider is set up. */
  hasSchoolSignIn: v.boolean(),
});
export type Me = v.InferOutput<typeof Me>;

/** What an invitation is for, shown before it is used. */
export const InvitationView = v.object({
  role,
  /** A new teacher gives their own. */
  name: v.nullable(v.string()),
  className: v.nullable(v.string()),
  /** The login that the account has, or will get unless another is chosen. */
  login: v.string(),
  /** It sets a new password for an account that exists. */
  isReset: v.boolean(),
});
export type InvitationView = v.InferOutput<typeof InvitationView>;

/** `name` counts only for a new teacher, and `login` only for a new account. */
export const UseInvitation = fields({
  password: newPassword,
  login: v.optional(login),
  name: v.optional(label),
});
export const Invited = v.object({ invitation: v.string(), link: v.string() });

export const ClassName = fields({ name: label });

export const Member = v.object({
  id: v.string(),
  role,
  name: v.string(),
  /** The id in the roster. */
  studentId: v.nullable(v.string()),
  email: v.nullable(v.string()),
  team: v.nullable(v.string()),
  login: v.nullable(v.string()),
  hasJoined: v.boolean(),
  /** False for someone who was removed, or is no longer on the roster. Their work is kept. */
  isActive: v.boolean(),
  /** The code of an unused invitation, and its address. Only a teacher is told them. */
  invitation: v.nullable(v.string()),
  link: v.nullable(v.string()),
});
export type Member = v.InferOutput<typeof Member>;
export const Members = v.object({ members: v.array(Member) });

export const RosterReply = v.object({
  /** In the roster's order. */
  students: v.array(Member),
  added: v.number(),
  /** The names of those who are no longer on the roster. */
  removed: v.array(v.string()),
  warnings: v.array(v.string()),
});
export type RosterReply = v.InferOutput<typeof RosterReply>;

export const NewStaff = fields({
  name: label,
  role: oneOf(["teacher", "assistant"]),
  email: v.optional(v.pipe(label, v.toLowerCase())),
});

/** The roster decides which students are active, so `isActive` is for staff. */
export const MemberChanges = fields({ team: v.optional(v.nullable(label)), isActive: v.optional(flag) });
