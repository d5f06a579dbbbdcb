// Texts in files beside an assignment, and what students get of them.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { readAssignmentFile } from "../../src/classroom/assignments/file/read.ts";
import { studentsCopy } from "../../src/classroom/assignments/file/students-copy.ts";
import { handoutOf } from "../../src/classroom/assignments/handout.ts";
import { unwrap } from "../../src/core/problem.ts";
import { folderOf } from "../../src/host/assignment-folder.ts";
import { scratchFolder } from "../support/trove.ts";
import { withCases } from "./support.ts";

const FILES = {
  "sheet.md": "\ufeffGreet Zoë.\r\n",
  "start/hello.py": "# Your work\n",
  "start/lib/__init__.py": "",
  "start/.DS_Store": "\0\0",
  "start/__pycache__/hello.pyc": "\0\0",
  "keys.py": Buffer.from("\ufeff# é\r\n", "utf16le"),
  "answer/hello.py": "print('secret model')\n",
  "cases/1.in": "Ada\r\n36\r\n",
  "cases/2.out": "secret output\n",
  "picture.png": "\0\0",
  "large.txt": "x".repeat(1_000_000),
};
const TEXT = `${withCases(`- input: { file: cases/1.in }
  files: { file: a file of that name, in.txt: { file: 'cases\\1.in' } }
  expect: x
- hidden: true
  expect: { file: ./cases/2.out }
`)}language: Python\nsheet: sheet.md\nstarter: start/\nsupplied: [keys.py]\nmodel: answer\n`;

function week() {
  const folder = join(scratchFolder({ "outside.txt": "private" }), "week");
  for (const [path, text] of Object.entries({ ...FILES, "a.yaml": TEXT })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return { folder, beside: folderOf(join(folder, "a.yaml")) };
}

test("each text is put in its place, however it was saved", async () => {
  const { beside } = week();
  expect(unwrap(readAssignmentFile(TEXT, beside)).cases).toMatchObject([
    {
      input: ["Ada", "36"],
      files: new Map([
        ["file", "a file of that name"],
        ["in.txt", "Ada\n36\n"],
      ]),
    },
    { expect: "secret output\n" },
  ]);
  const assignment = unwrap(parseAssignment(TEXT, "a.yaml", beside));
  expect(await handoutOf(assignment, "python")).toEqual({
    sheet: expect.stringMatching(/^# Greeter\n\nGreet Zoë\.\n/),
    files: [
      { path: "hello.py", text: "# Your work\n" },
      { path: "lib/__init__.py", text: "" },
      { path: "keys.py", text: "# é\n" },
    ],
  });
  expect(assignment.model).toEqual({
    language: "python",
    files: [{ path: "hello.py", text: FILES["answer/hello.py"] }],
  });
});

test("the teacher's text and the students' copy each stand alone, and only the first has secrets", () => {
  const { beside } = week();
  const file = unwrap(readAssignmentFile(TEXT, beside));
  const { fileText } = unwrap(parseAssignment(TEXT, "a.yaml", beside));
  expect(unwrap(readAssignmentFile(fileText)).fields).toEqual(file.fields);
  const copy = unwrap(studentsCopy(file));
  expect(copy).not.toMatch(/secret|model|2\.out/);
  expect(unwrap(readAssignmentFile(copy)).fields).toMatchObject({
    sheet: "Greet Zoë.\n",
    starter: file.fields.starter,
  });
});

test.each([
  ["nothing.py", /Cannot read "nothing.py". There is no such file/],
  ["picture.png", /binary file/],
  ["large.txt", /over the limit of 1,000,000/],
  ["a.yaml", /the assignment file itself/],
  ["[start, answer/hello.py]", /Two of these files are named "hello.py"/],
  ["answer", /Students would get "answer\/hello.py"/],
  ["cases", /Students would get "cases\/2.out"/],
  ["{ a.py: { file: start } }", /a folder, not a file/],
  ...["../outside.txt", "/etc", "C:\\x", "."].map((path) => [path, /inside the assignment's own folder/]),
])("starter: %s is refused with its line", (value, message) => {
  const { beside } = week();
  expect(readAssignmentFile(TEXT.replace("start/", value), beside).problem).toMatchObject({
    line: 15,
    message: expect.stringMatching(message),
  });
});

test.skipIf(process.platform === "win32")("a link does not lead out of the folder", () => {
  const { folder, beside } = week();
  symlinkSync(join(folder, "../outside.txt"), join(folder, "link.txt"));
  expect(readAssignmentFile(TEXT.replace("start/", "link.txt"), beside).problem.message).toMatch(/leads out/);
});
