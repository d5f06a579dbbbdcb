import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { jsonSchemaText } from "../../src/classroom/assignments/file/json-schema.ts";
import { readAssignmentFile } from "../../src/classroom/assignments/file/read.ts";
import { withEdits, withNewCase } from "../../src/classroom/assignments/file/record.ts";
import { studentsCopy } from "../../src/classroom/assignments/file/students-copy.ts";
import { unwrap } from "../../src/core/problem.ts";
import "../support/seed.ts";
import { fileOf, HEAD, withCases } from "./support.ts";

const FROZEN = readFileSync("tests/assignments/version-1.yaml", "utf8");
const read = (text) => unwrap(readAssignmentFile(text));
const anyText = fc.string({
  unit: fc.constantFrom(..."ab7 \n\n\t#:-|'\"\\[,é\u00a0\u0085\u2028\x1b😀"),
  maxLength: 12,
});

describe("reading", () => {
  test.each(["\n", "\r\n"])("the frozen sample of version 1 reads whole, with line ends %j", (end) => {
    const text = FROZEN.replaceAll("\n", end);
    const files = new Map([["data/in.txt", "1\n2\n"]]);
    expect(read(text).cases).toMatchObject([
      {
        input: ["Ada", "007", "no", "1.50", "", "~"],
        expect: "Hello, Ada.\n",
        comparison: { ignoresSpace: true },
      },
      {
        title: "As a block",
        input: ["Zoë Li", "36"],
        expect: "Hello, Zoë Li.\n",
        hint: "Read the whole line.",
        comparison: { ignoresSpace: false },
      },
      {
        title: "Hidden case 1",
        hidden: true,
        input: ["Bo"],
        lines: ["Hello", "Bo"],
        comparison: { ignoresCase: true },
      },
      {
        args: ["in.txt", "010"],
        files,
        writes: new Map([["out.txt", "3\n"]]),
        exitCode: 0,
        marks: 1.25,
        comparison: { tolerance: { amount: 1, isPercent: true } },
      },
      { files, expect: "", exitCode: 2, comparison: { tolerance: { amount: 0.01, isPercent: false } } },
    ]);
    expect(unwrap(parseAssignment(text, "a.yaml"))).toMatchObject({
      title: "Café bill",
      formula: { inOrder: true, percentOffADay: 12.5 },
      review: { banned: ["arrays", "generics"] },
    });
  });

  const doubling = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]\n`).join(
    "",
  );
  test.each([
    [withCases("- input: [a]\n  expcet: x\n"), 9, /Unknown field "expcet"/],
    [withCases("- input: [a]\n  expect: x\n- input: [b]\n"), 10, /trove record a\.yaml/],
    [fileOf([{ name: "A", marks: 1, cases: [{ expect: null }] }]), 1, /trove record/],
    [withCases("- expect: x\n  writes:\n    out.txt:\n"), 8, /trove record/],
    [withCases("- input:\n    - a\n    - b: c\n"), 10, /"input" must be text/],
    ...[..."-*&#"].map((sign) => [
      withCases(`- input: [3, ${sign}, 4]\n  expect: x\n`),
      8,
      /this sign in quotes/,
    ]),
    [withCases("- input: [!x]\n"), 8, /YAML is broken/],
    [withCases("- hint: Note: read it all\n"), 8, /holds a colon in quotes/],
    [withCases("- { expect: Total: 7 }\n"), 8, /colon in straight quotes/],
    [withCases("- { expect: „Größer: 7“ }\n"), 8, /colon in straight quotes/],
    [withCases('- pattern: "\\d+"\n'), 8, /Use single quotes/],
    [withCases("- hint: @home\n"), 8, /this sign in quotes/],
    [withCases("- expect: x\n  hidden true\n  hint: y\n"), 9, /colon is missing/],
    [withCases("- input: [&x]\n"), 8, /in quotes/],
    [withCases("- input:\n    - #5\n"), 9, /in quotes/],
    [withCases("- expect: x\n  expect: y\n"), 9, /given twice/],
    [withCases("- expect: x\n  ignore: spaces\n"), 9, /"case", "space" or "prompts"/],
    [withCases("- expect: x\n  tolerance: 0,5\n"), 9, /0\.01/],
    [withCases("- expect: x\n  pattern: (a+)+\\1\n"), 9, /extremely slow/],
    ...[
      ["- typ: 3", /Unknown field "typ".*type, see, never, waits and ends/],
      ["- waits", /A step must be/],
      ["- type:", /only Enter/],
      ["- see: ''", /need text/],
      ["- see: Total: 3", /holds a colon in quotes/],
      ["- waits: maybe", /"waits" must be true or false/],
      ["- { waits: true, ends: true }", /either waits or ends/],
    ].map(([step, message]) => [withCases(`- dialogue:\n    - type: 1\n    ${step}\n`), 10, message]),
    [withCases("- dialogue:\n    - ends: true\n    - type: 1\n"), 10, /has ended/],
    [withCases("- dialogue: [{ see: a }]\n  input: [1]\n"), 9, /not both/],
    [withCases("- dialogue: [{ type: a }]\n"), 8, /trove record/],
    [withCases("- errors: []\n"), 8, /trove record/],
    [withCases("- errors: [a]\n  exitCode: any\n"), 9, /0 to 255, or "nonzero"/],
    [
      `${withCases("- expect: x\n")}starter:\n  a.py: a\n  ../b.py: b\n`,
      11,
      /"starter" must be a file inside/,
    ],
    [withCases("- input: [a]\n  expect: { file: a.txt }\n"), 9, /only the assignment file is here/],
    [`${withCases("- expect: x\n")}sheet: sheet.md\n`, 9, /only the assignment file is here/],
    [withCases("- pattern: (a\n"), 8, /pattern is broken/],
    [withCases("- pattern: a{1000}b{1000}c{1000}\n"), 8, /repeats too much/],
    ...["../x", "/etc/x", "a/../../x", "..\\x", "C:x", "node_modules/x", "nul.txt"].flatMap((name) =>
      ["files", "writes"].map((field) => [
        withCases(`- ${field}:\n    a.txt: a\n    '${name}': x\n`),
        10,
        /inside the program's folder/,
      ]),
    ),
    [withCases("- expect: x\n").replace("marks: 10", "marks: ten"), 6, /"marks" must be a number/],
    [withCases("- expect: x\n").replace("    marks: 10\n", ""), 5, /"marks" is missing/],
    [withCases("- expect: x\n").replace("version: 1", "version: 2"), 2, /Update Trovekit/],
    [`${withCases("- expect: x\n")}  - name: Says hello\n    marks: 1\n`, 9, /Two tasks/],
    [withCases(""), 5, /no cases/],
    [`\`\`\`yaml\n${HEAD}\`\`\`\n`, 1, /Markdown/],
    [HEAD.replace("version: ", "version:\u00a0"), 2, /non-breaking space/],
    ["game: stones\n", 1, /not an assignment file/],
    [`${HEAD}a0: &a0 [x, x]\n${doubling}`, 18, /expands past the limit/],
    [`${HEAD}tasks: &loop [*loop]\n`, 4, /No anchor/],
    [`${HEAD}tasks: ${"[".repeat(200)}${"]".repeat(200)}`, 4, /nested/],
  ])("mistake %# is named with its line", (text, line, message) => {
    expect(parseAssignment(text, "a.yaml").problem).toMatchObject({
      line,
      message: expect.stringMatching(message),
    });
  });

  test("the shipped JSON Schema describes every field that a case can have", () => {
    expect(readFileSync("dist/node/assignment.schema.json", "utf8")).toBe(jsonSchemaText());
    const { properties } = JSON.parse(jsonSchemaText()).properties.tasks.items.properties.cases.anyOf[0]
      .items;
    const used = new Set(read(FROZEN).yaml.data.tasks.flatMap(({ cases }) => cases.flatMap(Object.keys)));
    const described = Object.keys(properties).filter((name) => properties[name].description);
    expect(described).toEqual(Object.keys(properties));
    expect(described).toEqual(expect.arrayContaining([...used, "dialogue", "errors", "code"]));
  });
});

describe("editing", () => {
  const path = ["tasks", 0, "cases", 0];
  const LAYOUTS = [
    withCases("- input: [007] # one\n# two\n- input: [b]\n"),
    withCases("- input: [007] # one\n            # two"),
    withCases("- expect:   # one\n  input: [007] # two\n"),
    withCases("- expect: 'old' # one\n  input: [007] # two\n"),
    withCases("- expect: | # one\n    old\n\n  input: [007] # two\n"),
    withCases("- expect: # one\n    old\n  input: [007] # two\n"),
    withCases("- input: | # one\n    007\n\n# two\n"),
    withCases("- { input: [007], } # one\n# two\n"),
  ];

  test("any text is recorded exactly, and comments stay", () => {
    fc.assert(
      fc.property(fc.constantFrom(...LAYOUTS), anyText, (text, value) => {
        const { yaml, cases } = unwrap(withEdits(read(text), [{ path, field: "expect", value }]));
        expect(cases[0]).toMatchObject({ input: ["007"], expect: value });
        expect(yaml.text).toMatch(/# one[\s\S]*# two/);
      }),
      { numRuns: 150 },
    );
  });

  test("lines become a block, and nothing else moves", () => {
    const { yaml } = unwrap(withEdits(read(LAYOUTS[3]), [{ path, field: "expect", value: "a\n\nb\n" }]));
    expect(yaml.text).toBe(withCases("- expect: | # one\n    a\n\n    b\n  input: [007] # two\n"));
  });

  test.each([[[]], [[{ input: [1.5] }]]])("JSON stays JSON", (cases) => {
    const text = JSON.stringify(JSON.parse(fileOf([{ name: "A", marks: 1, cases }])), null, 2);
    const { file } = unwrap(withNewCase(read(text), 0, { input: ["a"] }));
    const { yaml } = unwrap(withEdits(file, [{ path, field: "expect", value: "a\nb\n" }]));
    const written = JSON.parse(yaml.text).tasks[0].cases;
    expect([written[0].expect, written.at(-1).input]).toEqual(["a\nb\n", ["a"]]);
  });

  test.each([
    ...LAYOUTS,
    withCases(""),
    withCases("").replace("cases:", "cases: []"),
    withCases("").replace("    cases:\n", ""),
  ])("a case is added to layout %#", (text) => {
    const { added } = unwrap(
      withNewCase(read(text), 0, { name: "New: one", hidden: true, input: ["", "a, b"] }),
    );
    expect(added).toMatchObject({ title: "New: one", hidden: true, input: ["", "a, b"] });
  });

  test("a value that an alias shares is not changed for both", () => {
    const file = read(withCases("- &one { input: [a] }\n- *one\n"));
    expect(withEdits(file, [{ path, field: "expect", value: "x" }]).problem.message).toMatch(/anchor/);
  });
});

describe("the students' copy", () => {
  test("has nothing of a hidden case, and keeps what another borrows from it", () => {
    const text = withCases(
      "# secret note\n- hidden: yes\n  name: secret\n  input: [secret]\n  expect: &secret shared\n- expect: *secret\n",
    );
    const copy = unwrap(studentsCopy(read(text)));
    expect(copy).not.toContain("secret");
    expect(read(copy).cases).toMatchObject([{ id: "1", title: "Case 1", expect: "shared", marks: 10 }]);
  });

  test("reads as the open cases do", () => {
    fc.assert(
      fc.property(anyText, anyText, (one, other) => {
        const file = read(
          fileOf([
            {
              name: "A",
              marks: 1,
              cases: [{ input: [one, "null", "~"], expect: other, hint: null, files: { a: one } }],
            },
          ]),
        );
        const [copied, own] = [read(unwrap(studentsCopy(file))).cases[0], file.cases[0]];
        expect(copied).toEqual({ ...own, siblings: copied.siblings });
      }),
      { numRuns: 150 },
    );
  });
});
