import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { clientOf, PASSWORD } from "../server/support.ts";
import { hasSandbox, scratchFolder, startTrove } from "../support/trove.ts";
import { trove } from "../support/warm.ts";

test("one command marks the sample class", () => {
  const cwd = scratchFolder();
  expect(trove(["sample", "mark"], { cwd }).stderr).toContain(
    "trove mark assignment.yaml --each submissions",
  );
  const marks = readFileSync(join(cwd, "sample-marks/marks.csv"), "utf8");
  expect(marks).toMatch(/Amara Okafor,.*,100\b/);
  const index = readFileSync(join(cwd, "sample-marks/feedback/index.html"), "utf8");
  expect(index).toMatch(
    /Flagged work.*Dana Levi.*sort.*Hugo Martin.*pair-1.html"><bdi>Chen Wei.*?Emre Kaya/s,
  );
});

test.runIf(hasSandbox)("one command starts a server that has the sample class", async () => {
  const cwd = scratchFolder();
  const { child, seen } = startTrove(["sample", "server", "--port", "0"], { cwd });
  onTestFinished(() => void child.kill());
  await vi.waitFor(() => expect(seen.stdout).toContain("Ctrl-C"), { timeout: 100_000 });
  expect(seen.stdout).toContain("To be the student Hugo Martin");
  const [, url, code] = seen.stdout.match(/(http:\/\/[^/]+)\/\S*\/([\w-]+)\n/);
  const { token } = await clientOf(url).call("useInvitation", { code }, { password: PASSWORD });
  const teacher = clientOf(url, token);
  const [{ id: classId }] = (await teacher.call("me")).classes;
  const [{ id: assignmentId }] = (await teacher.call("class", { classId })).assignments;
  await vi.waitFor(
    async () => {
      const { rows } = await teacher.call("table", { assignmentId });
      expect(rows.filter(({ counting }) => counting?.status === "marked")).toHaveLength(6);
    },
    { timeout: 100_000, interval: 500 },
  );
  expect(seen.stderr).not.toContain('"route"');
  expect(trove(["sample", "server"], { cwd }).stderr).toContain("trove server start sample-server");
});
