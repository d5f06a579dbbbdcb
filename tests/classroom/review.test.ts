import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { STONES_ASSIGNMENT } from "../../src/classroom/assignments/stones/mark.ts";
import { reviewJava } from "../../src/classroom/review/java.ts";
import { BANNABLE } from "../../src/classroom/review/review.ts";

const review = (text, plan = STONES_ASSIGNMENT.review) => reviewJava([{ path: "Game.java", text }], plan);
const inClass = (body) => `import java.util.*; class Game { ${body} }`;
const linesOf = ({ findings, unread }, rule) =>
  unread ?? findings.filter((finding) => finding.rule === rule).map(({ line }) => line);
const scoreOf = ({ parts }, name) => parts.find((part) => part.name === name).score;

describe("banned features", () => {
  test.each([
    ["int[] a;", "arrays"],
    ["int a[];", "arrays"],
    ["void f() { var a = new int[3]; }", "arrays"],
    ['void f(String s) { var parts = s.split(" "); }', "arrays"],
    ["void f(String s) { for (char c : s.toCharArray()) {} }", "arrays"],
    ['void split() {} void f(String s) { s.split(" "); }', "arrays"],
    ["enum Move { L } void f() { for (Move m : Move.values()) {} }", "arrays"],
    ["enum Move { L; Move f() { return values()[0]; } }", "arrays"],
    ["Object a = Character.toChars(65);", "arrays"],
    ["Object f(String s) { return s.lines().toList(); }", "arrays"],
    ["Properties stones;", "arrays"],
    ["Object a = java.util.stream.Stream.of(1, 2);", "varargs"],
    ["ArrayList stones;", "arrays"],
    ["void f() { var a = List.of(1); }", "arrays"],
    ["Object a = java.util.Arrays.asList(1);", "arrays"],
    ["public static void main(String[] args) { String[] copy = args; }", "arrays"],
    ["java.util.Map<String, Game> games;", "arrays generics"],
    ["Map<String, List<List<Game>>> games;", "arrays generics"],
    ["class Big extends Game {}", "inheritance"],
    ["Game g = new Game() { };", "inheritance"],
    ["void f() { try { f(); } finally { } }", "exceptions"],
    ["void f() { throw new Error(); }", "exceptions"],
    ["public static void main(String[] args) throws Exception {}", "exceptions"],
    ["void f(int... all) {}", "varargs"],
    ['void f() { System.out.printf("a"); }', "varargs"],
    ['void f() { System.out.format("a"); }', "varargs"],
    ['String format() { return String.format("%d", 1); }', "varargs"],
    ['String s = "%d".formatted(1);', "varargs"],
    ['String s = String.join(" ", "a", "b");', "varargs"],
    ["interface Item {}", "interfaces"],
    ["class A implements Runnable {}", "interfaces"],
    ["Runnable r = () -> {};", "interfaces"],
    ["Runnable r = this::toString;", "interfaces"],
    ["Runnable r = new Runnable() { public void run() {} };", "interfaces"],
    ["class Box<T> {}", "generics"],
    ["<T> void f(T a) {}", "generics"],
  ])("%s uses %s", (body, rules) => {
    const { findings } = review(inClass(`\n${body}`), { banned: BANNABLE });
    expect(findings.map(({ rule, line }) => `${rule} ${line}`)).toEqual(
      rules.split(" ").map((rule) => `${rule} 2`),
    );
  });

  test.each([
    "public static void main(String[] args) { if (args.length > 0) f(args[0]); }",
    "public static void main(final String args[]) {}",
    "public static void main(String... args) {}",
    'StringBuffer a = new StringBuffer("[]"); StringBuilder b;',
    "// int[] a; try { printf }\n/* extends List<T> */ String s = \"int[] a; throw new List<T>()\"; char c = '[';",
    'String s = """\n  int[] a; "try"\n  """;',
    '// """\nString s = """\n  a\\\n  \\""" b\\s""", t = "\\"";',
    "static Game of(int a, int b) { return of(a, b); } Game toList() { return Game.of(1, 2).toList(); }",
    "boolean f() { return a < b && c > d; }",
    "boolean f() { return a < b >> 1 && (a << b >> c) < d >>> 2; }",
    "boolean f() { return g(A < B, C > D) || MIN < x && x > MAX || A < B == C > (D); }",
    "String format(int a) { return format(a) + this.format(a) + new Game().format(a); }",
    'class Out { void printf(String s) {} } Out out; void f() { out.printf("a"); }',
    'String s = new java.text.DecimalFormat("0").format(1);',
    "Game split() { return other().split(); }",
    "enum Move { L, R; Move other() { return L; } } record Spot(int at) {}",
    "class Stack { } Stack pile = new Stack();",
    "Game Map; void f() { Map.f(); var n = 3; }",
    "int f(int a) { return switch (a) { case 1 -> 2; default -> { yield 3; } }; }",
    "@Override public String toString() { return super.toString(); } class A extends Object {}",
    "void move(int from, int to, int with) { int uses = to; }",
    "int größe = (int) -1.5f + 0x1F + '\\'' + '\\u0041';",
  ])("%s uses none", (body) => {
    expect(review(inClass(body), { banned: BANNABLE })).toEqual({ findings: [], parts: [] });
  });

  test.each([
    ["java.util.Arrays.asList", "asList(1)", ["arrays"]],
    ["java.lang.String.*", 'format("a")', ["varargs"]],
    ["java.lang.String.valueOf", 'format("a")', []],
  ])("a static import of %s", (name, call, rules) => {
    const { findings } = review(`import static ${name}; class A { Object a = ${call}; }`, {
      banned: BANNABLE,
    });
    expect(findings.map(({ rule }) => rule)).toEqual(rules);
  });

  test("only what the assignment bans is found", () => {
    const { findings } = review(inClass("List<Game> a;"), { banned: ["generics"] });
    expect(findings.map(({ rule }) => rule)).toEqual(["generics"]);
  });
});

test("a file that does not parse gives no findings of its own and no marks", () => {
  const broken = { path: "Game.java", text: "class Game {\n int[] a;\n void split() { if (a < b { }\n" };
  const sound = { path: "Player.java", text: "class Player {\nint[] a;\nvoid f(Game g) { g.split(); } }" };
  const { findings, design, bonus, unread } = reviewJava([broken, sound], STONES_ASSIGNMENT.review);
  expect(findings).toMatchObject([{ rule: "arrays", file: "Player.java", line: 2 }]);
  expect([design, bonus]).toEqual([undefined, undefined]);
  expect(unread).toMatch(/Game.java cannot be read as Java near line 3/);
});

test("a file that ends in Ctrl-Z is read", () => {
  expect(review(`${inClass("int[] stones;")}\n\u001a`)).toEqual(review(`${inClass("int[] stones;")}\n`));
});

test("source past the limit is not read", () => {
  expect(review(inClass("int a;\n".repeat(30_000))).unread).toMatch(/limit is 200,000/);
});

const NEW = "new Scanner(System.in)";
test.each([
  [`Scanner in = ${NEW};\n// ${NEW}\nString s = "${NEW}";`, []],
  [`Scanner in = ${NEW};\nScanner words = new Scanner("a b");`, []],
  [`Game() { setUp(); }\nvoid setUp() { in = ${NEW}; }`, []],
  [`void turn() { if (in == null) in = ${NEW}; }`, []],
  [`static Scanner in = ${NEW};\nvoid a() { new Game(); new Game(); }`, []],
  [`static { in = ${NEW}; }\nvoid a() { new Game(); new Game(); }`, []],
  [`void close() { ${NEW}; }\nvoid a(File f) { f.close(); f.close(); }`, []],
  [`Scanner in = ${NEW}; void main() { new Game(); } class Main { void main() { new Game(); } }`, []],
  [`Game() { in = ${NEW}; } Game(int a) { in = ${NEW}; } void main() { new Game(); }`, []],
  [`Game() { in = ${NEW}; } Game(int a) { } void main() { new Game(); new Game(1); }`, []],
  [`void a() { if (b) in = ${NEW}; else in = ${NEW}; }`, []],
  [`void a() { if (b) c(); else c(); } void c() { in = ${NEW}; }`, []],
  [`void turn() { if (in != null) return; in = ${NEW}; }`, []],
  [`void turn() { if (in == null) open(); } void open() { in = ${NEW}; }`, []],
  [`void turn() { if (held == null) {\nScanner in = ${NEW}; } }`, [2]],
  [`Game() { this(1); in = ${NEW}; }\nGame(int a) { in = ${NEW}; } void main() { new Game(); }`, [2]],
  [`Scanner in = ${NEW};\nScanner other = new java.util.Scanner(System.in);`, [2]],
  [`void turn() {\n${NEW}.next(); }\nScanner in = ${NEW};`, [2]],
  [`Game() { ask(); ask(); }\nvoid ask() { ${NEW}.next(); }`, [2]],
  [`class UI {\nScanner in = ${NEW}; }\nUI a = new UI(), b = new UI();`, [2]],
  [`void a() { while (true) b(); }\nvoid b() { c(); }\nvoid c() { ${NEW}.next(); }`, [3]],
])("Scanners in %j", (body, lines) => {
  expect(linesOf(review(inClass(body)), "scanners")).toEqual(lines);
});

describe("indentation", () => {
  // A dot is two spaces, and > a tab.
  const lines = (text) =>
    text.replaceAll("|", "\n").replace(/^[.>]+/gm, (run) => run.replaceAll(".", "  ").replaceAll(">", "\t"));
  test.each([
    ["braces at line ends", "class A {|.void f() {|..if (a) {|...b();|..} else {|...c();|..}|.}|}", []],
    [
      "braces on their own lines",
      "class A|{|.void f()|.{|..if (a)|..{|...b();|..}|..else|..{|...c();|..}|.}|}",
      [],
    ],
    ["indented braces", "class A|.{|.void f()|..{|..b();|..}|.}", []],
    ["tabs mixed with four spaces", "class A {|>void f() {|....a();|>>b();|..>c();|..}|}", []],
    ["tabs mixed with eight spaces", "class A {|..void f() {|>a();|....b();|..}|}", []],
    [
      "comments and continued lines",
      "class A {|// a|.int f(int a,|.....int b) {|..return a|+ b;|....// b|.}|}",
      [],
    ],
    ["a long condition", "class A {|.void f() {|..if (a|....&& b) {|...c();|..}|.}|}", []],
    [
      "cases level with switch",
      "class A {|.void f() {|..switch (a) {|..case 1:|...b();|...break;|..}|.}|}",
      [],
    ],
    [
      "cases with blocks",
      "class A {|.void f() {|..switch (a) {|...case 1: {|....b();|...}|...case 2:|...{|....b();|...}|..}|.}|}",
      [],
    ],
    [
      "else if, and no braces",
      "class A {|.void f() {|..if (a)|...b();|..else if (c)|...d();|..else|...e();|.}|}",
      [],
    ],
    ["do and an annotation", "class A {|.@Override|.void f() {|..do {|...a();|..} while (b);|.}|}", []],
    ["an enum", "enum A {|.B,|.C;|.void f() { g(); }|}", []],
    [
      "cases half a step in",
      "class A {|..void f() {|....switch (a) {|.....case 1:|......b();|....}|..}|}",
      [],
    ],
    [
      "statements under the first of their case",
      "class A {|.void f() {|..switch (a) {|...case 1: b();|.......c();|...case 2: if (d) {|........e();|.......}|.......break;|..}|.}|}",
      [],
    ],
    [
      "statements level with their case",
      "class A {|.void f() {|..switch (a) {|...case 1:|...b();|..}|.}|}",
      [],
    ],
    ["the banner style", "class A {|.void f() {|..if (a) {|...b();|...}|..}|.}", []],
    ["a switch with no indentation", "class A {|.void f() {|..switch (a) {|..case 1:|..b();|..}|.}|}", [5]],
    ["a method shifted as a whole", "class A {|.int a;|.int b;|..void f() {|...a();|..}|}", [4]],
    ["a line too deep", "class A {|.void f() {|..a();|...b();|..c();|.}|}", [4]],
    ["a body that is not indented", "class A {|.void f() {|..if (a)|..b();|.}|}", [4]],
    ["a line that only looks guarded", "class A {|.void f() {|..if (a)|...b();|...c();|.}|}", [5]],
    ["a misplaced header alone", "class A {|.int a;|void f() {|..a();|..b();|.}|}", [3]],
    ["a stray closing brace", "class A {|.void f() {|..a();|..}|}", [4]],
    ["no indentation", "class A {|void f() {|a();|}|}", [2]],
    ["all on one line", "class A { void f() { a(); while (b) { c(); } } }", [1]],
  ])("%s", (_, text, wrong) => {
    expect(linesOf(review(lines(text)), "indentation")).toEqual(wrong);
  });
});

test("a line inside misplaced ones is told its true depth", () => {
  const text = "class A {\nvoid f() {\nswitch (a) {\ncase 1:\nb();\n}\n}\n}";
  expect(review(text).findings.find(({ line }) => line === 5).message).toContain("belongs at 12");
});

test("the repetition's part says that arrays have made it easier", () => {
  const how = (body) => review(inClass(body)).parts.find(({ name }) => name === "Repetition").how;
  expect(how("int[] a;")).toContain("arrays, which make it easier to avoid repetition");
  expect(how("int a;")).toBe("No code is repeated.");
});

test.each([
  ['String result() { return "You lose."; }', 2],
  ['void f() { String s; s = "You lose."; UI.say(s); }', 2],
  ['class Words { static String BYE = "Bye"; } void f() { UI.say(a ? Words.BYE + 1 : ""); }', 2],
  ['void f() { UI.say(move.equals("left") ? 1 : stone("gold")); }', 3],
  ['String name = "nobody"; void f() { name = g(); UI.say(name); }', 3],
  ['String lid() { return "Treasure/"; } public String toString() { return "It is shut."; }', 3],
])("with %s the bonus is %i", (body, bonus) => {
  const ui = "class UI { static void say(Object s) { System.out.println(s); } }";
  expect(review(`${inClass(body)}\n${ui}`).bonus).toBe(bonus);
});

test("a short line for each of four stones is no repetition, until one class has it twice", () => {
  const chain = (name) =>
    `void ${name}(int i) {\n${[1, 2, 3, 4].map((n) => `if (i == ${n}) ${name}${n} = s;\n`).join("")}}`;
  expect(linesOf(review(`class A { ${chain("a")} } class B { ${chain("b")} }`), "repetition")).toEqual([]);
  expect(linesOf(review(`class A { ${chain("a")} ${chain("b")} }`), "repetition")).toEqual([3]);
});

describe("a range of solutions", () => {
  const source = (name) =>
    readFileSync(new URL(`designs/${name}.java`, import.meta.url), "utf8").replaceAll("\r", "");
  const [tidy, middling, pasted] = ["Tidy", "Middling", "Pasted"].map(source);
  const unindented = (text) => text.replace(/^[ \t]+/gm, "");
  const inOneClass = pasted.replace(/^}\n\nclass \w+ \{$/gm, "").replace("Stone(String", "Pasted(String");

  test("the tidy one has no finding, and all the marks", () => {
    expect(review(tidy)).toMatchObject({ findings: [], design: 50, bonus: 3 });
  });

  test("they come in order, from tidy to dreadful", () => {
    const slip = tidy.replace("        moves--;", "  moves--;");
    const range = [
      tidy,
      slip,
      unindented(tidy),
      middling,
      unindented(middling),
      pasted,
      unindented(inOneClass),
    ];
    const marks = range.map((text) => review(text).design);
    expect(marks).toEqual([...new Set(marks)].sort((a, b) => b - a));
    expect(marks.at(3)).toBeGreaterThan(30);
    expect(marks.at(-1)).toBeLessThan(10);
  });

  test("each fault costs its own part", () => {
    const parts = (text) => review(text).parts.map(({ score }) => score);
    expect(parts(unindented(tidy))).toEqual([0, 10, 30, 3]);
    expect(scoreOf(review(pasted), "Indentation")).toBe(10);
    expect(scoreOf(review(pasted), "Placement")).toBe(0);
    expect(linesOf(review(inOneClass), "classes")).toHaveLength(4);
  });

  test("the middling one's findings are on its faulty lines", () => {
    const found = review(middling).findings.map(
      ({ rule, line }) => `${rule}: ${middling.split("\n")[line - 1].trim()}`,
    );
    expect(found).toEqual([
      "ui: private Scanner in = new Scanner(System.in);",
      'repetition: System.out.print("Enter combination for the treasure chest (5-10): ");',
      "placement: player.setPosition(player.getPosition() - 1);",
      "indentation: if (at == 5) chest.removeLast();",
      'repetition: line += (stoneAt(2) == null ? "" : stoneAt(2)) + "(2) ";',
    ]);
  });

  test("names, comments and layout do not change the repetition", () => {
    const disguised = unindented(middling)
      .replaceAll("chest.", "/* box */ box.")
      .replace(/\bchest( =|;)/g, "box$1");
    expect(scoreOf(review(disguised), "Repetition")).toBe(scoreOf(review(middling), "Repetition"));
  });

  test.each([
    ["printing in Game", "ui.show(this);", "System.out.println(this);", 0],
    ["a Scanner in Game", "private int moves;", "private int moves; Scanner in;", 0],
    ["words in Game", "ui.askName()", 'ui.ask("Enter player name: ")', 2],
  ])("the bonus with %s", (_, old, changed, bonus) => {
    const line = tidy.slice(0, tidy.indexOf(old)).split("\n").length;
    expect(review(tidy.replace(old, changed))).toMatchObject({ bonus, findings: [{ rule: "ui", line }] });
  });
});
