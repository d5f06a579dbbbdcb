// Every route of the server. Its handlers, its checks of access and input, the OpenAPI description and the app's
// client all come from this table.
import * as v from "valibot";
import * as work from "./assignments.ts";
import { Created, Done } from "./common.ts";
import * as people from "./people.ts";
import { OpenCases, PracticeView } from "./practice.ts";
import { REVIEW_ROUTES } from "./review-routes.ts";
import type { NextReview, ReviewScreen } from "./review-screen.ts";
import type { Route } from "./route.ts";
import * as attempt from "./submissions.ts";

export type { Access, Route } from "./route.ts";

// biome-ignore format: two lines to a route
export const ROUTES = {
  health: { at: "GET /api/health", access: "anyone", reply: v.object({ version: v.string() }),
    summary: "Answers once the server is ready" },
  openApi: { at: "GET /api/openapi.json", access: "anyone", reply: v.looseObject({}),
    summary: "This description" },

  me: { at: "GET /api/me", access: "anyone", reply: people.Me,
    summary: "Who is signed in, and their classes" },
  signIn: { at: "POST /api/sign-in", access: "anyone", body: people.SignIn, reply: people.SignedIn,
    summary: "Signs in with a password, and sets the cookie" },
  schoolSignIn: { at: "GET /api/sign-in/school", access: "anyone", reply: "redirect",
    summary: "Sends the browser to the school's OpenID Connect provider" },
  schoolCallback: { at: "GET /api/auth/callback/school", access: "anyone", reply: "redirect",
    summary: "Where the school's provider sends the browser back" },
  signOut: { at: "POST /api/sign-out", access: "signed-in", reply: Done,
    summary: "Ends this session or token" },
  changePassword: { at: "PUT /api/me/password", access: "signed-in", body: people.ChangePassword, reply: people.Token,
    summary: "Changes the password, and ends all other sessions and tokens" },
  newToken: { at: "POST /api/me/tokens", access: "signed-in", reply: people.Token, status: 201,
    summary: "Makes a token for a script or for trove submit" },

  invitation: { at: "GET /api/invitations/:code", access: "anyone", reply: people.InvitationView,
    summary: "What an invitation is for" },
  useInvitation: { at: "POST /api/invitations/:code", access: "anyone", body: people.UseInvitation, reply: people.SignedIn,
    summary: "Uses an invitation to make an account or set a new password, and signs in" },
  joinByInvitation: { at: "POST /api/invitations/:code/join", access: "signed-in", reply: Done,
    summary: "Uses an invitation with the account that is signed in" },
  inviteTeacher: { at: "POST /api/teachers", access: "any-teacher", reply: people.Invited, status: 201,
    summary: "Invites another teacher, who can make classes of their own" },

  createClass: { at: "POST /api/classes", access: "any-teacher", body: people.ClassName, reply: Created, status: 201,
    summary: "Makes a class" },
  class: { at: "GET /api/classes/:classId", access: "member", reply: work.ClassView,
    summary: "A class and its assignments" },
  renameClass: { at: "PATCH /api/classes/:classId", access: "teacher", body: people.ClassName, reply: Done,
    summary: "Renames a class" },
  uploadRoster: { at: "PUT /api/classes/:classId/roster", access: "teacher", body: "text/csv", reply: people.RosterReply,
    summary: "Sets or updates the students. It deletes no work" },
  members: { at: "GET /api/classes/:classId/members", access: "staff", reply: people.Members,
    summary: "The staff, then the students" },
  exportInvitations: { at: "GET /api/classes/:classId/invitations", access: "teacher", reply: "text/csv",
    summary: "The unused invitations, for a mail merge" },
  addStaff: { at: "POST /api/classes/:classId/staff", access: "teacher", body: people.NewStaff, reply: people.Member, status: 201,
    summary: "Invites an assistant or another teacher to a class" },
  changeMember: { at: "PATCH /api/members/:memberId", access: "teacher", body: people.MemberChanges, reply: Done,
    summary: "Sets a student's team, or removes a member of staff or brings them back" },
  resetPassword: { at: "POST /api/members/:memberId/invitation", access: "teacher", reply: people.Invited, status: 201,
    summary: "Makes a new invitation, with which a member sets a new password" },

  builtIns: { at: "GET /api/built-in-assignments", access: "signed-in", reply: work.BuiltIns,
    summary: "The names that a source can have" },
  createAssignment: { at: "POST /api/classes/:classId/assignments", access: "teacher", body: work.NewAssignment, reply: Created, status: 201,
    summary: "Adds an assignment" },
  assignment: { at: "GET /api/assignments/:assignmentId", access: "member", query: attempt.ViewAs, reply: work.AssignmentView,
    summary: "What this user may see of an assignment, with their own attempts" },
  changeAssignment: { at: "PATCH /api/assignments/:assignmentId", access: "teacher", body: work.AssignmentChanges, reply: Done,
    summary: "Changes the terms, or makes a new revision" },
  deleteAssignment: { at: "DELETE /api/assignments/:assignmentId", access: "teacher", reply: Done,
    summary: "Deletes an assignment to which no student has handed in" },
  handout: { at: "GET /api/assignments/:assignmentId/handout", access: "member", query: work.HandoutQuery, reply: work.Handout,
    summary: "The sheet and the starter files" },
  starter: { at: "GET /api/assignments/:assignmentId/starter", access: "member", query: work.HandoutQuery, reply: "application/zip",
    summary: "The same as a zip" },
  events: { at: "GET /api/assignments/:assignmentId/events", access: "member", reply: "text/event-stream",
    summary: "Tells a student of their own attempts as they change, and staff of all" },
  grantExtension: { at: "PUT /api/assignments/:assignmentId/extensions/:memberId", access: "teacher", body: work.Extension, reply: Done,
    summary: "Gives a student, and so their team, a later deadline" },
  withdrawExtension: { at: "DELETE /api/assignments/:assignmentId/extensions/:memberId", access: "teacher", reply: Done,
    summary: "Takes an extension back" },
  applyTeams: { at: "POST /api/assignments/:assignmentId/teams", access: "teacher", reply: Done,
    summary: "Shares the attempts made so far by the teams as they are now" },

  openCases: { at: "GET /api/assignments/:assignmentId/open-cases", access: "member", reply: OpenCases,
    summary: "The assignment without its hidden cases and its model answer" },
  startPractice: { at: "POST /api/assignments/:assignmentId/practice", access: "member", body: "multipart/form-data", reply: PracticeView, status: 201,
    summary: "Checks the parts named file against the open cases. It is no attempt, and replaces this user's last practice check" },
  practice: { at: "GET /api/assignments/:assignmentId/practice", access: "member", reply: PracticeView,
    summary: "This user's latest practice check, which is kept for five minutes" },

  handIn: { at: "POST /api/assignments/:assignmentId/submissions", access: "member", query: attempt.HandInQuery, body: "multipart/form-data", reply: attempt.Receipt, status: 201,
    summary: "Hands in the parts named file. A part's file name may hold folders" },
  submission: { at: "GET /api/submissions/:submissionId", access: "member", query: attempt.ViewAs, reply: attempt.SubmissionView,
    summary: "An attempt, and once it is marked the fields of trove mark --json" },
  files: { at: "GET /api/submissions/:submissionId/files", access: "member", reply: "application/zip",
    summary: "What was handed in" },
  sources: { at: "GET /api/submissions/:submissionId/sources", access: "member", reply: attempt.Sources,
    summary: "The source files that the marker found" },

  table: { at: "GET /api/assignments/:assignmentId/table", access: "staff", reply: work.ClassTable,
    summary: "Each student, with the attempt that counts" },
  attemptsOf: { at: "GET /api/assignments/:assignmentId/students/:memberId", access: "staff", reply: work.Attempts,
    summary: "All the attempts of one student" },

  ...REVIEW_ROUTES,
} as const satisfies Record<string, Route>;

type Routes = typeof ROUTES;
export type RouteName = keyof Routes;

type NamesIn<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | NamesIn<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

type Part<Name extends RouteName, Key extends keyof Route> =
  Routes[Name] extends Record<Key, infer Schema extends v.GenericSchema> ? v.InferOutput<Schema> : undefined;

export type ParamsOf<Name extends RouteName> = Record<NamesIn<Routes[Name]["at"]>, string>;
export type QueryOf<Name extends RouteName> = Part<Name, "query">;
/** These two are `undefined` where it is not JSON. */
export type BodyOf<Name extends RouteName> = Part<Name, "body">;
export type ReplyOf<Name extends RouteName> = Name extends keyof WithReport
  ? WithReport[Name]
  : Name extends "practice" | "startPractice"
    ? PracticeView
    : Part<Name, "reply">;

/** These hold the marker's report, of which their schemas describe only a part. */
interface WithReport {
  submission: attempt.SubmissionView;
  reviewScreen: ReviewScreen;
  nextReview: NextReview;
}

/** The method of a route and its path, with the parameters filled in if they are given. */
export function addressOf({ at }: Route, params?: Readonly<Record<string, string>>) {
  const [method, pattern] = at.split(" ");
  const path = params ? pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name])) : pattern;
  return { method, path };
}
