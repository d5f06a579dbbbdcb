// The languages that the marker knows. To add one, add a line here and a file in `host/languages/`.

/** How to fix the usual mistakes with input and output. */
const USUAL_ADVICE = {
  stayOnLine: "print it without a line end",
  endLine: "print it with a line end",
  restOfLine: "a line read after a number",
  readMoves: "read whole lines throughout",
  compareText: "check how you compare the typed letter",
};

export type Grammar = "java" | "python" | "javascript" | "c";

export interface LanguageFacts {
  readonly title: string;
  /** Of its source files, without the dot. */
  readonly extensions: readonly string[];
  /** Those of another language's that it also uses. */
  readonly sharedExtensions?: readonly string[];
  readonly lineComment: "#" | "//";
  /** Which grammar colours it in the app. */
  readonly grammar: Grammar;
  /** What a program's first file is called, and the text that it starts with in the workshop. */
  readonly mainFile: string;
  readonly firstProgram: string;
  /** What a person types to build a program, if it needs that, and last to start it. */
  commands(entry: { path: string; text: string }, sources: readonly string[]): string[][];
  /** The commands that run its programs, and those that compile them, each with the usual one first. */
  readonly interpreters?: readonly string[];
  readonly compilers?: readonly string[];
  readonly advice?: Partial<typeof USUAL_ADVICE>;
  /** How a program sends what it has printed. Left out where nothing is held back. */
  readonly flush?: string;
  /** A program that does nothing, for a file of this name. Left out where a comment is one. */
  emptyProgram?(name: string): string;
}

const TABLE = {
  java: {
    title: "Java",
    extensions: ["java"],
    grammar: "java",
    mainFile: "Main.java",
    firstProgram: `import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("What is your name? ");
        System.out.println("Hello, " + keyboard.nextLine() + "!");
    }
}
`,
    commands({ path, text }, sources) {
      const home = /^\s*package\s+([\w.]+)\s*;/m.exec(text)?.[1];
      const mainClass = (home ? `${home}.` : "") + path.replace(/^.*\/|\.java$/g, "");
      return [
        ["javac", "-d", "classes", ...sources],
        ["java", "-cp", "classes", mainClass],
      ];
    },
    lineComment: "//",
    interpreters: ["java"],
    compilers: ["javac"],
    advice: {
      stayOnLine: "use print, not println",
      endLine: "use println, not print",
      restOfLine: "a line read after nextInt()",
      compareText: "check that you compare strings with equals(), not with ==",
    },
    flush: "flush the writer that it prints to",
    emptyProgram: (name: string) => `public class ${name} { public static void main(String[] args) {} }`,
  },
  python: {
    title: "Python",
    extensions: ["py", "pyw"],
    grammar: "python",
    mainFile: "main.py",
    firstProgram: 'name = input("What is your name? ")\nprint("Hello, " + name + "!")\n',
    commands: ({ path }) => [["python3", path]],
    lineComment: "#",
    interpreters: ["python3", "python", "py"],
    advice: { stayOnLine: "give it to input(), not to print()", endLine: 'leave out end=""' },
  },
  c: {
    title: "C",
    extensions: ["c", "h"],
    grammar: "c",
    mainFile: "main.c",
    firstProgram: `#include <stdio.h>

int main(void) {
    char name[100];
    printf("What is your name? ");
    if (scanf("%99s", name) == 1) printf("Hello, %s!\\n", name);
    return 0;
}
`,
    commands: (_, sources) => [["gcc", "-o", "program", ...sources, "-lm"], ["./program"]],
    lineComment: "//",
    compilers: ["gcc", "clang", "cc"],
    advice: {
      stayOnLine: 'leave out the "\\n"',
      endLine: 'end it with "\\n"',
      restOfLine: "fgets() after scanf()",
      readMoves: 'use scanf(" %c") with the space',
    },
    flush: "call fflush(stdout)",
    emptyProgram: () => "int main(void) { return 0; }",
  },
  "c++": {
    title: "C++",
    extensions: ["cpp", "cc", "cxx", "c++", "hpp", "hh"],
    sharedExtensions: ["h"],
    grammar: "c",
    mainFile: "main.cpp",
    firstProgram: `#include <iostream>
#include <string>

int main() {
    std::string name;
    std::cout << "What is your name? ";
    std::getline(std::cin, name);
    std::cout << "Hello, " << name << "!" << std::endl;
}
`,
    commands: (_, sources) => [["g++", "-o", "program", ...sources], ["./program"]],
    lineComment: "//",
    compilers: ["g++", "clang++", "c++"],
    advice: {
      stayOnLine: "leave out the endl",
      endLine: "end it with endl",
      restOfLine: "getline() after >>",
    },
    flush: "end it with std::endl",
    emptyProgram: () => "int main() { return 0; }",
  },
  javascript: {
    title: "JavaScript",
    extensions: ["js", "cjs", "mjs"],
    grammar: "javascript",
    mainFile: "main.js",
    firstProgram: `import { ask } from "./ask.mjs";

const name = ask("What is your name? ");
console.log("Hello, " + name + "!");
`,
    commands: ({ path }) => [["node", path]],
    lineComment: "//",
    interpreters: ["node", "nodejs"],
    advice: {
      stayOnLine: "use process.stdout.write, not console.log",
      endLine: "use console.log, not process.stdout.write",
    },
  },
} satisfies Record<string, LanguageFacts>;

export type Language = keyof typeof TABLE;
export const LANGUAGES: Readonly<Record<Language, LanguageFacts>> = TABLE;
export const LANGUAGE_IDS = Object.keys(TABLE) as Language[];

/** For a program whose language is unknown, which is most often a compiled one. */
export const ANY_FLUSH = "flush its output (fflush(stdout) in C, std::endl in C++)";

export const mainFileOf = (language: Language) => LANGUAGES[language].mainFile;
export const titleOf = (language: Language) => LANGUAGES[language].title;
export const adviceIn = (language: Language) => ({ ...USUAL_ADVICE, ...LANGUAGES[language].advice });

export function toolsOf(language: Language): string[] {
  const { compilers = [], interpreters = [] } = LANGUAGES[language];
  return [...compilers, ...interpreters];
}

export function languageOfFile(path: string): Language | undefined {
  const extension = /\.([^./\\]+)$/.exec(path)?.[1].toLowerCase() ?? "";
  return LANGUAGE_IDS.find((language) => LANGUAGES[language].extensions.includes(extension));
}

export const isSource = (path: string) => languageOfFile(path) !== undefined;

/** Whether the command starts with one of these tools, in any folder and any version. */
export function startsWithTool([first = ""]: readonly string[], tools: readonly string[] = []): boolean {
  return tools.includes(first.toLowerCase().replace(/^.*[\\/]|[-\d.]*(\.exe)?$/g, ""));
}

/** The language of a command that starts with its interpreter or its compiler. */
export const languageOf = (command: readonly string[]) =>
  LANGUAGE_IDS.find((language) => startsWithTool(command, toolsOf(language)));
