import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compareWork } from "../../src/classroom/similarity/compare.ts";
import { linesIn } from "../../src/classroom/similarity/similarity.ts";
import { tokensOf } from "../../src/classroom/similarity/tokens.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const work = (id, text, path = "Stones.java", more = {}) => ({ id, sources: [{ path, text }], ...more });
const pairsOf = ({ pairs }) => pairs.map(({ left, right }) => `${left} ${right}`);
const textsOf = (path, text) => [...tokensOf({ path, text })].map((token) => token.text);

const JAVA = read("learners/Stones.java");
const OTHERS = ["Tidy", "Middling"].map((name) => work(name, read(`designs/${name}.java`)));
/** Every name of five letters or more is spelt backwards, and every line moves down. */
const disguised = (text) =>
  text
    .replace(
      /\b(?!return|while|class|break|switch|false|boolean|const|static|public|private|final|function|continue|default|import|False|struct|include)[A-Za-z]{5,}\b/g,
      (name) => [...name].reverse().join(""),
    )
    .replaceAll("\n", "\n\n");

describe("tokens", () => {
  test("names, texts, comments, imports, braces and modifiers make no difference", () => {
    const plain = 'class B { void f(Scanner in) { if (a) g("x"); } }';
    const dressed = `package a; import java.util.*; /* it's */ public class C { private void h(Scanner keys) {
      if (this.b) { k("y"); } } } // mine`;
    expect(textsOf("a.java", dressed)).toEqual(textsOf("a.java", plain));
    expect(textsOf("a.java", plain.replace("if", "while"))).not.toEqual(textsOf("a.java", plain));
    expect(textsOf("a.py", `"""Mine."""\n# it's mine\nx = 1 // 2`)).toEqual([
      "name",
      "=",
      "1",
      "/",
      "/",
      "2",
    ]);
  });

  test("each knows its line", () => {
    const tokens = [...tokensOf({ path: "a.c", text: "/* a\nb */ x\r\n\n1" })];
    expect(tokens.map(({ line }) => line)).toEqual([2, 4]);
  });
});

describe("comparing a class", () => {
  test.each([
    ["Stones.java", "Stones.java"],
    ["stones.py", "stones.py"],
    ["stones.cjs", "stones.js"],
    ["stones.c", "stones.c"],
    ["stones.c", "stones.cpp"],
  ])("a renamed copy of %s is found in %s, and other answers are not", (file, path) => {
    const text = read(`learners/${file}`);
    const found = compareWork([work("ada", text, path), ...OTHERS, work("bo", disguised(text), path)]);
    expect(pairsOf(found)).toEqual(["ada bo"]);
    expect(found.pairs[0].percent).toBeGreaterThan(90);
  });

  test("a copied half is found, with its lines in both files", () => {
    const lines = JAVA.split("\n");
    const half = lines.slice(lines.length >> 1).join("\n");
    const copier = {
      id: "bo",
      sources: [...work("", read("designs/Pasted.java")).sources, { path: "Rest.java", text: `\n\n${half}` }],
    };
    const [{ left, right, matches }] = compareWork([work("ada", JAVA), ...OTHERS, copier]).pairs;
    expect([left, right]).toEqual(["ada", "bo"]);
    const match = matches.find((one) => one.right.file === "Rest.java");
    expect(match.left.to - match.left.from).toBeGreaterThan(20);
    expect(linesIn(copier.sources, match.right)).toEqual(linesIn(work("", JAVA).sources, match.left));
  });

  test("given code, team-mates and what most of the class has are left out", () => {
    const withJava = OTHERS.map(({ id, sources }) => ({
      id,
      sources: [...sources, ...work("", JAVA).sources],
    }));
    expect(compareWork(withJava).pairs).toHaveLength(1);
    expect(compareWork(withJava, work("", JAVA).sources).pairs).toEqual([]);

    const member = (id, team) => work(id, JAVA, "A.java", { team });
    expect(pairsOf(compareWork([member("a", "x"), member("b", "x"), member("c", "y")]))).toEqual([
      "a c",
      "b c",
    ]);

    const everyone = [..."abcdef"].map((id) => work(id, JAVA));
    expect(pairsOf(compareWork([...everyone, ...withJava, { ...withJava[0], id: "copy" }]))).toEqual([
      "Tidy copy",
    ]);
  });

  test("three copies are a group, and short programs are not compared", () => {
    const short = ["d", "e"].map((id) => work(id, 'print("Hello", input())', "a.py"));
    const found = compareWork([
      ...[..."abc"].map((id) => work(id, JAVA)),
      ...OTHERS,
      ...short,
      work("f", ""),
    ]);
    expect(found).toMatchObject({ compared: 5, groups: [["a", "b", "c"]], morePairs: 0 });
    expect(found.pairs).toHaveLength(3);
  });

  test("a huge file of repeated lines matches nothing", () => {
    const table = "print(a[1] + b[2], c)\n".repeat(40_000);
    expect(compareWork([work("a", table, "a.py"), work("b", table, "a.py")]).pairs).toEqual([]);
  });
});
