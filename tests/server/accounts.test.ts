import { describe, expect, onTestFinished, test } from "vitest";
import { RATES } from "../../src/server/http/guards.ts";
import { serverWithSchool } from "./school.ts";
import { clientOf, DAY, makeClass, NO_MARKERS, PASSWORD, serverForAll, startTestServer } from "./support.ts";

async function ownServer(options = {}) {
  const server = await startTestServer({ markers: NO_MARKERS, ...options });
  onTestFinished(server.close);
  return server;
}

const cookiesOf = (response) => response.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);

test("the first start gives a link that makes the first teacher, once", async () => {
  const server = await ownServer({ url: "https://marks.example.org" });
  const [, code] = /^https:\/\/marks\.example\.org\/#\/join\/(\w+)$/.exec(server.firstLink);
  const body = { password: PASSWORD, login: "Grace", name: "Grace H" };
  const replies = await Promise.all([1, 2].map(() => server.visitor.send("useInvitation", { code }, body)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
  const used = replies.find(({ ok }) => ok);
  expect(used.headers.getSetCookie()[0]).toMatch(
    /^__Secure-trovekit\.session_token=.*HttpOnly; Secure; SameSite=Lax/,
  );
  expect(used.headers.get("strict-transport-security")).toMatch(/max-age/);
  const me = await server.visitor.call("me", {}, undefined, {}, { cookie: cookiesOf(used).join("; ") });
  expect(me.user).toEqual({ name: "Grace H", login: "grace", isTeacher: true });

  const again = await ownServer({ folder: server.folder });
  expect(again.firstLink).toBeUndefined();
  const { token } = await used.json();
  for (const secret of [code, token, PASSWORD]) expect(server.logs.join("")).not.toContain(secret);
  expect(server.logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ method: "POST", route: "/api/invitations/:code", status: 200 }),
  );
});

describe("passwords", () => {
  const server = serverForAll({ markers: NO_MARKERS });
  const signIn = (login, password = PASSWORD) => server.visitor.send("signIn", {}, { login, password });

  async function joined(name) {
    const made = await makeClass(server, { roster: "name\nOther\n" });
    const { students } = await made.teacher.call("uploadRoster", made, `name\n${name}\n`);
    const { token, login } = await server.visitor.call(
      "useInvitation",
      { code: students[0].invitation },
      { password: PASSWORD },
    );
    return { ...made, memberId: students[0].id, login, student: clientOf(server.url, token) };
  }

  test("a reset sets a new password, and ends the old one and its sessions", async () => {
    const { teacher, memberId, login, student } = await joined("Zoë Müller");
    expect(login).toBe("zoe.muller");
    const { invitation: code } = await teacher.call("resetPassword", { memberId });
    expect(await server.visitor.call("invitation", { code })).toMatchObject({ login, isReset: true });
    await server.visitor.call("useInvitation", { code }, { password: "a new password" });
    expect((await student.call("me")).user).toBeNull();
    expect([(await signIn(login)).status, (await signIn(" Zoe.Muller", "a new password")).status]).toEqual([
      401, 200,
    ]);
  });

  test("a reset opens nothing outside the teacher's own class", async () => {
    const { teacher, memberId, classId, student } = await joined("Two Classes");
    const other = await makeClass(server, { login: "other" });
    const { students } = await other.teacher.call("uploadRoster", other, "name\nTwo Classes\n");
    await student.call("joinByInvitation", { code: students[0].invitation });

    const { invitation: code } = await teacher.call("resetPassword", { memberId });
    const { token } = await server.visitor.call("useInvitation", { code }, { password: "the teacher's own" });
    expect((await clientOf(server.url, token).call("me")).classes.map(({ id }) => id)).toEqual([classId]);
    expect((await student.call("me")).classes.map(({ id }) => id)).toEqual([other.classId]);
  });

  test("a password can be changed, and a token ended", async () => {
    const { student, login } = await joined("李雷");
    expect(login).toBe("student");
    const wrong = await student.send("changePassword", {}, { current: "wrong", password: "another one" });
    expect(await wrong.json()).toMatchObject({ field: "current" });
    const { token } = await student.call(
      "changePassword",
      {},
      { current: PASSWORD, password: "another one" },
    );
    const renewed = clientOf(server.url, token);
    expect([(await student.call("me")).user, (await renewed.call("me")).user?.login]).toEqual([null, login]);
    await renewed.call("signOut");
    expect((await renewed.call("me")).user).toBeNull();
  });

  test("an expired token opens nothing", async () => {
    const { token } = await server.newcomer();
    const client = clientOf(server.url, token);
    expect((await client.call("me")).user).not.toBeNull();
    const expiresAt = new Date(Date.now() - 1000).toISOString();
    await server.services.db.updateTable("session").set({ expiresAt }).where("token", "=", token).execute();
    expect((await client.call("me")).user).toBeNull();
  });

  test("a short password or a taken login is refused, and the invitation stays good until it expires", async () => {
    const { teacher, classId } = await makeClass(server);
    const [{ invitation: code }] = (await teacher.call("uploadRoster", { classId }, "name\nNew\n")).students;
    const short = await (
      await server.visitor.send("useInvitation", { code }, { password: "hunter2" })
    ).json();
    expect(short).toEqual({
      code: "bad-request",
      field: "password",
      message: '"password" must be 8 to 128 characters long.',
    });
    expect(
      (await server.visitor.send("useInvitation", { code }, { password: PASSWORD, login: "teacher" })).status,
    ).toBe(409);
    expect((await server.visitor.send("invitation", { code })).status).toBe(200);
    server.time.ahead = 181 * DAY;
    onTestFinished(() => void Object.assign(server.time, { ahead: 0 }));
    expect((await server.visitor.send("invitation", { code })).status).toBe(404);
  });

  test("guessing one login is stopped, and others at the same address still sign in", async () => {
    const [target, neighbour] = [await joined("Target"), await joined("Neighbour")];
    const guesses = await Promise.all(
      Array.from({ length: RATES.passwordsOfLoginHere + 2 }, () => signIn(target.login, "a guess")),
    );
    expect(guesses.filter(({ status }) => status === 429)).toHaveLength(2);
    expect(guesses.find(({ status }) => status === 429).headers.get("retry-after")).toMatch(/^\d+$/);
    expect((await signIn(neighbour.login)).status).toBe(200);
  });

  test("a cookie does nothing for a request from another site", async () => {
    const cookie = cookiesOf(await signIn((await joined("Cookie")).login)).join("; ");
    const statusWith = async (headers) =>
      (await server.visitor.send("newToken", {}, undefined, {}, { cookie, ...headers })).status;
    expect(await statusWith({ origin: server.url, "sec-fetch-site": "same-origin" })).toBe(201);
    expect(await statusWith({ origin: server.url })).toBe(201);
    for (const headers of [
      { "sec-fetch-site": "cross-site" },
      { "sec-fetch-site": "same-site" },
      { origin: "https://other.example" },
      { origin: "null" },
    ])
      expect(await statusWith(headers)).toBe(403);
    expect(await statusWith({ origin: "https://other.example", authorization: "Bearer wrong" })).toBe(401);
  });
});

async function withSchool() {
  const server = await serverWithSchool();

  /** Follows redirects and fills in the provider's two forms, as a browser would. */
  async function signIn(login, change = (address) => address) {
    const jar = new Map();
    const cookie = () => [...jar.values()].join("; ");
    let [address, form] = [`${server.url}/api/sign-in/school`, undefined];
    while (!address.includes("#")) {
      const response = await fetch(change(address), {
        redirect: "manual",
        headers: { cookie: cookie() },
        ...form,
      });
      for (const one of cookiesOf(response)) jar.set(one.split("=")[0], one);
      const page = await response.text();
      const prompt = /name="prompt" value="(\w+)"/.exec(page)?.[1];
      form = prompt && { method: "POST", body: new URLSearchParams({ prompt, login, password: "any" }) };
      if (!prompt) address = new URL(response.headers.get("location") ?? expect.fail(page), address).href;
    }
    const call = (name, params) => server.visitor.call(name, params, undefined, {}, { cookie: cookie() });
    return { address, call };
  }
  return { server, signIn };
}

test("people sign in through the school's OpenID Connect provider", async () => {
  const { server, signIn } = await withSchool();
  const teacher = await server.teacher();
  const { id: classId } = await teacher.call("createClass", {}, { name: "Programming 1" });
  const roster = "name,email\nAda,Ada@School.example\nUna,unverified@school.example\n";
  const { students } = await teacher.call("uploadRoster", { classId }, roster);

  const ada = await signIn("ada");
  expect(ada.address).toBe(`${server.url}/#/classes`);
  expect(await ada.call("me")).toEqual({
    user: { name: "ada", login: null, isTeacher: false },
    classes: [{ id: classId, name: "Programming 1", role: "student" }],
    hasSchoolSignIn: true,
  });
  expect((await server.visitor.send("invitation", { code: students[0].invitation })).status).toBe(404);
  expect((await (await signIn("ada")).call("me")).classes).toHaveLength(1);
  expect((await (await signIn("stranger")).call("me")).classes).toEqual([]);

  const una = await signIn("unverified");
  expect((await una.call("me")).classes).toEqual([]);
  await una.call("joinByInvitation", { code: students[1].invitation });
  expect((await una.call("me")).classes).toHaveLength(1);

  const changed = await signIn("ada", (address) =>
    address.includes("/api/auth/callback/school?") ? address.replace("state=", "state=x") : address,
  );
  expect(changed.address).toBe(`${server.url}/#/sign-in/failed`);
  expect((await changed.call("me")).user).toBeNull();
  expect(server.logs.join("")).not.toMatch(/code=|s3cret/);
});
