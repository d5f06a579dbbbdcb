import { expect, test } from "vitest";
import { Remarks } from "../../src/classroom/marking/remarks.ts";
import { failed } from "../../src/classroom/marking/scheme.ts";
import { flagIfSleeping } from "../../src/classroom/marking/sleeping.ts";

test.each([
  ["time.sleep(10)", "timed-out", 1],
  ["while True: pass", "timed-out", 0],
  ["time.sleep(10)", "exited", 0],
])("only a timeout in a program that sleeps is flagged: %s, %s", async (source, kind, flags) => {
  const program = { folder: "handed-in", listFiles: async () => ["a.py"], readFile: async () => source };
  const remarks = new Remarks();
  await flagIfSleeping(program, { end: failed({ run: { ending: { kind } } }) }, remarks);
  expect(remarks.flags).toHaveLength(flags);
});
