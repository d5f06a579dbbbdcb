// Every route against every role. The rules are written out here, apart from the table that the server goes by, and a
// route without one fails.
import { describe, expect, test } from "vitest";
import { ROUTES } from "../../src/classroom/api/routes.ts";
import { clientOf, DAY, DOUBLE, formOf, makeClass, NO_MARKERS, RIGHT, serverForAll } from "./support.ts";

const TEACHER = ["teacher"];
const STAFF = [...TEACHER, "assistant"];
const AUTHORS = [...STAFF, "author", "team-mate"];
const CLASS = [...AUTHORS, "classmate"];
const TEACHERS = [...TEACHER, "teacher of another class"];
const SIGNED_IN = [
  ...CLASS,
  "teacher of another class",
  "student of another class",
  "removed student",
  "removed assistant",
];
const ANYONE = [...SIGNED_IN, "visitor", "wrong token"];

const due = new Date(Date.now() + 2 * DAY).toISOString();

/** Who may call each route, and a body with which the call succeeds. With `refuses`, the handler answers so instead. */
// biome-ignore format: a line to a route
const RULES = {
  health: { who: ANYONE },
  openApi: { who: ANYONE },
  me: { who: ANYONE },
  signIn: { who: ANYONE, refuses: 400 },
  schoolSignIn: { who: ANYONE, refuses: 404 },
  schoolCallback: { who: ANYONE, refuses: 404 },
  signOut: { who: SIGNED_IN },
  changePassword: { who: SIGNED_IN, refuses: 400 },
  newToken: { who: SIGNED_IN },
  invitation: { who: ANYONE, refuses: 404 },
  useInvitation: { who: ANYONE, refuses: 400 },
  joinByInvitation: { who: SIGNED_IN, refuses: 404 },
  inviteTeacher: { who: TEACHERS },
  createClass: { who: TEACHERS, body: { name: "Another" } },
  class: { who: CLASS },
  renameClass: { who: TEACHER, body: { name: "Renamed" } },
  uploadRoster: { who: TEACHER, body: "name\nAda\n" },
  members: { who: STAFF },
  exportInvitations: { who: TEACHER },
  addStaff: { who: TEACHER, body: { name: "Tom", role: "teacher" } },
  changeMember: { who: TEACHER, body: { team: "Blue" } },
  resetPassword: { who: TEACHER },
  builtIns: { who: SIGNED_IN },
  createAssignment: { who: TEACHER, body: { source: DOUBLE, due } },
  assignment: { who: CLASS },
  changeAssignment: { who: TEACHER, body: { due } },
  deleteAssignment: { who: TEACHER, refuses: 409 },
  handout: { who: CLASS },
  starter: { who: CLASS },
  events: { who: CLASS },
  grantExtension: { who: TEACHER, body: { due } },
  withdrawExtension: { who: TEACHER },
  applyTeams: { who: TEACHER },
  openCases: { who: CLASS },
  startPractice: { who: CLASS, body: formOf(RIGHT) },
  practice: { who: CLASS, refuses: 404 },
  handIn: { who: CLASS, body: formOf(RIGHT) },
  submission: { who: AUTHORS },
  files: { who: AUTHORS },
  sources: { who: AUTHORS },
  table: { who: STAFF },
  attemptsOf: { who: STAFF },
  review: { who: STAFF, body: { comment: "Good" } },
  markAgain: { who: STAFF },
  markOutdated: { who: TEACHER },
  release: { who: TEACHER },
  withdrawRelease: { who: TEACHER },
  gradebook: { who: STAFF },
  reviewList: { who: STAFF },
  nextReview: { who: STAFF },
  reviewScreen: { who: STAFF },
  reviewing: { who: STAFF },
  saveComment: { who: STAFF, body: { text: "Good" } },
  deleteComment: { who: STAFF },
  saveReusable: { who: STAFF, body: { text: "Good" } },
  carryOver: { who: STAFF, refuses: 400 },
  changes: { who: STAFF },
  undo: { who: STAFF, refuses: 404 },
  writtenReport: { who: AUTHORS, refuses: 404 },
  releaseState: { who: STAFF },
  setModelAnswerDate: { who: TEACHER, body: { at: null } },
  modelAnswer: { who: CLASS, refuses: 404 },
  remarking: { who: TEACHER },
  startRemarking: { who: TEACHER },
  acceptRemarking: { who: TEACHER, body: { revision: 1 }, refuses: 409 },
  discardRemarking: { who: TEACHER },
  comparison: { who: STAFF },
  compare: { who: STAFF },
  comparedPair: { who: STAFF, refuses: 400 },
  questions: { who: CLASS },
  ask: { who: CLASS, body: { text: "Why?" } },
  askToLookAgain: { who: AUTHORS, body: { text: "Why?" }, refuses: 409 },
  answer: { who: STAFF, refuses: 400 },
  faq: { who: CLASS },
  readFaq: { who: CLASS, body: { upTo: due } },
  publish: { who: STAFF, body: { question: "Why?", answer: "Because." } },
  changeFaqEntry: { who: STAFF, refuses: 400 },
  deleteFaqEntry: { who: STAFF, refuses: 404 },
  insights: { who: STAFF },
  importDownload: { who: TEACHER, refuses: 400 },
  feedbackPages: { who: STAFF },
  exportClass: { who: TEACHER },
  deleteClass: { who: TEACHER, body: { name: "Not its name" }, refuses: 409 },
};

const DENIALS = /^(Sign in first|Only (a|the) teacher|This does not exist, or you do not have access)/;
const ROSTER = "name,team\nAda,Red\nBen,Red\nCy,\n";

const server = serverForAll({ markers: NO_MARKERS });
let worlds = 0;

/** Two classes, with someone in each role. */
async function makeWorld() {
  worlds++;
  const source = `${DOUBLE}sheet: Double it.\n`;
  const own = await makeClass(server, { roster: `${ROSTER}Dee,\n`, login: `own${worlds}`, source });
  const other = await makeClass(server, { roster: "name\nEve\n", login: `other${worlds}` });
  const { teacher, classId, assignmentId } = own;
  const [author, mate, classmate, removed] = own.students;
  await teacher.call("uploadRoster", { classId }, ROSTER);
  const { id, invitation } = await teacher.call("addStaff", { classId }, { name: "Gone", role: "assistant" });
  const gone = await server.newcomer();
  await gone.call("joinByInvitation", { code: invitation });
  await teacher.call("changeMember", { memberId: id }, { isActive: false });
  const { id: submissionId } = await author.handIn(assignmentId, RIGHT);
  const people = {
    visitor: server.visitor,
    "wrong token": clientOf(server.url, "wrong"),
    "student of another class": other.students[0],
    "teacher of another class": other.teacher,
    "removed student": removed,
    "removed assistant": gone,
    classmate,
    "team-mate": mate,
    author,
    assistant: own.assistant,
    teacher,
  };
  return {
    people,
    other,
    params: {
      classId,
      assignmentId,
      submissionId,
      memberId: author.memberId,
      code: "none",
      commentId: "new",
      changeId: "0",
      questionId: "none",
      entryId: "none",
    },
  };
}

async function outcomeOf(response) {
  if (response.status >= 400) {
    const { message } = await response.json();
    return DENIALS.test(message) ? "denied" : response.status;
  }
  await response.body.cancel();
  return response.status;
}

test("the rules here name exactly the server's routes", () => {
  expect(Object.keys(RULES).sort()).toEqual(Object.keys(ROUTES).sort());
});

describe("who may call", () => {
  // Routes share their classes if they only read, refuse every call here, or change nothing that another depends on.
  const harmless = [
    "inviteTeacher",
    "createClass",
    "renameClass",
    "addStaff",
    "createAssignment",
    "ask",
    "readFaq",
    "publish",
  ];
  const shared = {};
  test.each(Object.keys(ROUTES))("%s", async (name) => {
    const { who, body, refuses } = RULES[name];
    shared.world ??= await makeWorld();
    const canShare = ROUTES[name].at.startsWith("GET") || refuses || harmless.includes(name);
    const { people, params } = canShare ? shared.world : await makeWorld();
    const [got, wanted] = [{}, {}];
    for (const role of Object.keys(people)) {
      got[role] = await outcomeOf(await people[role].send(name, params, body));
      wanted[role] = who.includes(role) ? (refuses ?? ROUTES[name].status ?? 200) : "denied";
    }
    expect(Object.keys(got).sort()).toEqual(ANYONE.toSorted());
    expect(got).toEqual(wanted);
  });
});

test("a teacher cannot reach another class's student through their own assignment", async () => {
  const { people, params, other } = await makeWorld();
  const mixed = { ...params, memberId: other.students[0].memberId };
  expect(await outcomeOf(await people.teacher.send("grantExtension", mixed, { due }))).toBe("denied");
  expect(await outcomeOf(await people.teacher.send("attemptsOf", mixed))).toBe("denied");
});

test("before it opens, an assignment does not exist for students, and staff can try it", async () => {
  const opens = new Date(Date.now() + DAY / 2).toISOString();
  const { teacher, students, classId, assignmentId } = await makeClass(server, { opens });
  for (const name of ["assignment", "handout", "starter", "events", "handIn"])
    expect(await outcomeOf(await students[0].send(name, { assignmentId }, RULES[name].body))).toBe("denied");
  expect((await students[0].call("class", { classId })).assignments).toEqual([]);

  await teacher.handIn(assignmentId, RIGHT);
  const asStudent = await teacher.call("assignment", { assignmentId }, undefined, { as: "student" });
  expect([asStudent.role, asStudent.source, asStudent.attempts.length]).toEqual(["student", undefined, 1]);
  expect((await teacher.call("table", { assignmentId })).rows.map(({ attempts }) => attempts)).toEqual([
    0, 0, 0,
  ]);
});

test("an assistant is not told the invitations", async () => {
  const { teacher, assistant, classId } = await makeClass(server);
  const { students } = await teacher.call("uploadRoster", { classId }, "name\nNew\n");
  expect(JSON.stringify(await teacher.call("members", { classId }))).toContain(students[0].invitation);
  expect(JSON.stringify(await assistant.call("members", { classId }))).not.toContain(students[0].invitation);
});

test("no route of better-auth's own can be reached", async () => {
  for (const path of ["sign-up/email", "update-user", "sign-in/username", "list-sessions"]) {
    const response = await fetch(`${server.url}/api/auth/${path}`, { method: "POST" });
    expect([path, response.status]).toEqual([path, 404]);
  }
});

test("the OpenAPI description has every route, with its parameters and schemas", async () => {
  const { paths } = await server.visitor.call("openApi");
  const names = Object.values(paths).flatMap((methods) =>
    Object.values(methods).map(({ operationId }) => operationId),
  );
  expect(names.sort()).toEqual(Object.keys(ROUTES).sort());
  expect(paths["/api/classes/{classId}/assignments"].post).toMatchObject({
    parameters: [{ name: "classId", in: "path" }],
    requestBody: { content: { "application/json": { schema: { required: ["source", "due"] } } } },
    responses: { 201: { content: { "application/json": { schema: { required: ["id"] } } } } },
  });
});
