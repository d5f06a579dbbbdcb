import { describeEnding, type Ending } from "../../classroom/program.ts";
import type { Code, CodeError, CodeLanguage } from "./api.ts";
import { sourceOf, unpack } from "./code.ts";
import type { Failure } from "./job.ts";
import { MAX_MEMORY_MIB, MAX_WRITTEN } from "./limits.ts";

/** `$1` in a sentence stands for what the pattern found first. */
type Advice = readonly (readonly [message: RegExp, sentence: string])[];

const TOO_LARGE = `The program needs more than ${MAX_MEMORY_MIB} MiB of memory, which is the limit. Look for a list or a queue that keeps growing.`;
const FULL_FOLDER = `A program may write ${MAX_WRITTEN / 2 ** 20} MiB to files. Look for a loop that never stops writing.`;

/** What works in a terminal and not here. A program that fails on one of these gets no mark. */
// biome-ignore format: one to a line
const LACKS: Advice = [
  [/URLError|Socket not connected|Host is unreachable|Failed to fetch|NetworkError|Load failed/, "A program in the workshop cannot reach the network."],
  [/can't start new thread/, "The workshop cannot start threads, so call the function directly or run the program in a terminal."],
  [/does not support processes|cannot start other programs|_multiprocessing/, "The workshop cannot start other programs, so run this one in a terminal."],
  [/ZoneInfoNotFoundError|\btzdata\b/, "The workshop has no list of time zones, so use datetime.timezone or run the program in a terminal."],
  [/await outside a function in an imported file/, "In the workshop, only the file that you run can use await outside a function."],
];
const NO_KEYS =
  "The workshop's console reads whole lines, not single keys. Read a line instead, or run the program in a terminal.";

// biome-ignore format: one mistake to a line
const PYTHON: Advice = [
  [/expected ':'/, "A line that starts a block, such as if, for, while or def, must end with a colon (:)."],
  [/expected an indented block/, "The lines that belong to the line above must be indented. Start them with four more spaces."],
  [/unexpected indent/, "This line is indented, but the line above does not start a block. Line it up with the lines around it."],
  [/unindent does not match|TabError/, "This line does not line up with any block above it. Indent with spaces only, four for each level."],
  [/unterminated .*string/, "A string on this line has no closing quotation mark. Add one at its end."],
  [/'(.)' was never closed/, "The $1 on this line is never closed. Add the closing bracket."],
  [/unmatched '(.)'|closing parenthesis '(.)'/, "This $1 does not match a bracket before it. Count the brackets."],
  [/Maybe you meant '=='|cannot assign to/, "One = stores a value in a variable. To compare two values, write ==."],
  [/Missing parentheses in call to 'print'/, 'print needs brackets around what it prints: print("Hello").'],
  [/invalid character '([“”‘’])'/, "$1 is a curly quotation mark, as a word processor makes them. Replace it with a straight one."],
  [/forgot a comma/, "A comma or an operator is missing between two values."],
  [/'(return|break|continue)' (?:outside|not properly)/, "This $1 is outside the function or loop that it belongs to. Check its indentation."],
  [/^SyntaxError/, "Python cannot read this line. Look for a typing mistake here, or at the end of the line above."],
  [/name '(true|false|none|null)' is not defined/, "Python writes True, False and None, each with a capital letter."],
  [/name '(bot)' is not defined|name '(\w+)' is not defined.*forget to import/, "Write import $1 at the top of the program."],
  [/name '(\w+)' is not defined/, "The name $1 does not exist when this line runs. Check its spelling, and give it a value before this line. If it is text, put it in quotation marks."],
  [/local variable '(\w+)'/, "This function assigns to $1, so $1 is a local variable, and it has no value yet. To use the variable outside the function, write global $1 first."],
  [/can only concatenate str|unsupported operand.*'(?:int|float)' and 'str'|unsupported operand.*'str' and '(?:int|float)'|not supported between.*'str'/, "This line mixes text and a number. Turn text into a number with int(...), or a number into text with str(...). input() always gives text."],
  [/'NoneType'/, "A value here is None. A function returns None when it ends without return. sort() and append() also return None."],
  [/invalid literal for int\(\).*: (.*)/, "int(...) needs the digits of a whole number, but it got $1."],
  [/pop from (?:an )?empty/, "There is nothing left to take out. Before you take an item, check that there is one."],
  [/index out of range/, "There is no item at that index. Indexes start at 0, so the last index is the length minus 1."],
  [/indices must be integers/, "An index must be a whole number. Use // to divide, and int(...) to convert text. For a cell of a grid, write grid[row][column]."],
  [/^KeyError: (.*)/, "The key $1 does not exist. Check with `in` before you look it up."],
  [/'(str|tuple)' object does not support item assignment/, "A $1 cannot be changed. Make a list of it with list(...), or build a new one."],
  [/unhashable type: 'list'/, "A list cannot go into a set or be a key. Write a cell as a tuple: (row, column)."],
  [/values to unpack/, "The number of names on the left differs from the number of values on the right."],
  [/missing \d+ required|takes \d+ positional argument/, "The call has the wrong number of arguments. Compare it with the def line. In a method, the first parameter must be self."],
  [/object is not callable/, "This line calls something that is not a function. Check whether a variable has the same name as a function."],
  [/'(?:builtin_function_or_method|function|method)' object/, "A function is used here without being called. Put () after its name."],
  [/'int' object is not iterable/, "A loop cannot go through a number. To repeat n times, write range(n)."],
  [/'(?:list|str|dict|set|tuple)' object has no attribute '(?:length|size|len)'/, "To get a length in Python, write len(...)."],
  [/module '(\w+)' has no attribute/, "The module $1 has nothing with this name. Check the spelling after the dot."],
  [/has no attribute '(\w+)'/, "This value has nothing called $1. Check the spelling, and check that the value has the type that you expect."],
  [/changed size during iteration|mutated during iteration/, "The loop changes the collection that it is looping over. Loop over a copy instead: list(...)."],
  [/^ZeroDivisionError/, "This divides by zero. Check the value after / or % first."],
  [/^EOFError/, "The program asked for another line after its input had ended."],
  [/^FileNotFoundError/, "There is no such file here. A program in the workshop sees only the files that it was given."],
  [/No space left on device/, FULL_FOLDER],
  [/^ModuleNotFoundError.*\b_?(turtle|tkinter|pygame)\b/, "$1 needs a window, which the workshop does not have. Run this program on a computer with Python."],
  [/^ModuleNotFoundError.*\b_?(?:curses|msvcrt|keyboard)\b|termios\.error/, NO_KEYS],
  [/^ModuleNotFoundError.*\bwinsound\b/, "The workshop cannot play sounds."],
  [/cannot fit 'int' into an index/, TOO_LARGE],
  [/^ModuleNotFoundError.*?'([\w.]+)'/, "There is no module $1 here. Check its spelling. The workshop has only Python's standard library, without windows or the network."],
];

// Chromium's words, then those of Firefox and Safari where they differ.
// biome-ignore format: one mistake to a line
const JAVASCRIPT: Advice = [
  [/^SyntaxError: Unterminated (?:string|template)/, "A string on this line has no closing quotation mark. Add one at its end."],
  [/Identifier '(.+)' has already been declared/, "$1 is declared twice. To give it a new value, leave out let or const."],
  [/Unexpected character '([“”‘’])'/, "$1 is a curly quotation mark, as a word processor makes them. Replace it with a straight one."],
  [/^SyntaxError: Unexpected end/, "The program ends while a bracket is still open. Look for a missing } or )."],
  [/Assigning to rvalue/, "One = stores a value in a variable. To compare two values, write ===."],
  [/keyword 'await'|await is only valid/, "await works only in a function that is marked async."],
  [/^SyntaxError: (?!.*JSON)/, "JavaScript cannot read this line. Look here, and on the line above, for a missing bracket, comma or quotation mark."],
  [/\b(prompt|alert|document|window) is not defined|find variable: (prompt|alert|document|window)$/, "$1 belongs to web pages. This program runs as in Node: print with console.log, and read with readline."],
  [/require is not defined in ES/, 'A program with import, or with await outside a function, cannot use require. Write import name from "module".'],
  [/\b(?:print|Console|System) is not defined|find variable: (?:print|Console|System)$/, "JavaScript prints with console.log(...), in lower case."],
  [/\b(?:True|False|None) is not defined|find variable: (?:True|False|None)$/, "JavaScript writes true, false and null in lower case."],
  [/\blen is not defined|find variable: len$|\.length is not a function/, "To get the length of an array or a string, write .length after its name, without brackets."],
  [/\bbot is not defined|find variable: bot$/, 'Write import * as bot from "./bot.mjs" at the top of the program.'],
  [/setRawMode is not a function/, NO_KEYS],
  [/\.append is not a function/, "JavaScript adds to an array with push(...)."],
  [/(\S+) is not defined|find variable: (\S+)/, "The name $1 does not exist here. Check its spelling. A variable that is declared inside { } exists only there. If it is text, put it in quotation marks."],
  [/before initialization|uninitialized variable/, "A variable is used before the line that declares it has run. Move that line up."],
  [/Assignment to constant|assignment to const|assign to readonly/, "A const cannot get a new value. Declare it with let."],
  [/read only property '\d+'|\d+ is read-only/, "A string cannot be changed. Make an array of it with [...text], or build a new one."],
  [/propert(?:y|ies) of (undefined|null)|(?:is|" of) (undefined|null)$|(undefined|null) is not an object/, "The value before a dot or a [ is $1. Often an index is past the end of an array, or a function has no return."],
  [/\b((?:fs|process|util|assert|os|readline|console)\.[\w.]+) is not a function/, "There is no $1 here. Check its spelling. The workshop has only the common parts of Node. For the others, run the program in a terminal."],
  [/(\S+) is not a function/, "$1 is not a function. Check its spelling, and check that the value has the type that you expect."],
  [/[Ii]nvalid array length/, "An array has grown too large, or its length is negative or not a whole number."],
  [/is not iterable/, "This line needs something that it can loop over, such as an array. To repeat n times, write for (let i = 0; i < n; i++)."],
  [/Cannot find module '(.+)'/, "There is no module $1 here. The workshop has Node's readline, fs, path and a few more, and no packages."],
  [/ENOENT/, "There is no such file here. A program in the workshop sees only the files that it was given."],
  [/ENOSPC/, FULL_FOLDER],
  [/readline was closed/, "The program asked a question after it had closed its input, or after the input had ended."],
];

const MISTAKES: Record<CodeLanguage, Advice> = { python: PYTHON, javascript: JAVASCRIPT };

// A syntax error's message seldom names these, so they are looked for in its line. Most are another language's habits.
// biome-ignore format: one mistake to a line
const MISWRITTEN: Record<CodeLanguage, Advice> = {
  python: [
    [/^\s*else ?if\b/, "Python writes else if as one word: elif."],
    [/^\s*else\s+[^\s:]/, "else cannot have a condition. To test another condition, write elif."],
    [/^\s*(If|Elif|Else|For|While|Def|Return|Import)\b(?!\s*=)/, "$1 starts with a capital letter. Write Python's keywords in lower case."],
    [/&&|\|\||![\w(]/, "Python writes &&, || and ! as words: and, or, not."],
    [/\w(?:\+\+|--)\s*;?\s*$/, "Python has no ++ or --. Write += 1 or -= 1."],
    [/^\s*(let|var|const|int|String)\s+\w+\s*=/, "Python does not use $1 before a new variable. Leave it out."],
    [/^\s*\/\/\s/, "A comment in Python starts with #."],
  ],
  javascript: [
    [/\belif\b/, "JavaScript writes elif as two words: else if."],
    [/^\s*(?:if|while|for)\s+(?!await)[^\s(]/, "After if, while or for, put the condition in ( ), and then the block in { }."],
    [/[\w)\]"]\s+(?:and|or)\s|\(not\s/, "JavaScript writes and, or and not as signs: &&, || and !."],
    [/(?:^|\()\s*(int|double|String|boolean)\s+\w+\s*[=;]/, "To declare a variable in JavaScript, write let instead of $1."],
    [/^\s*def\s/, "A function starts with the word function, and has its block in { }."],
    [/^\s*#\s/, "A comment in JavaScript starts with //."],
  ],
};

const LIMITS: Partial<Record<CodeError["kind"], string>> = {
  endless: "It may be in a loop that never ends. Check that something inside the loop changes its condition.",
  output:
    "It may be printing in a loop that never ends. Check that something inside the loop changes its condition.",
  recursion: "A function keeps calling itself. It needs a case in which it returns without calling itself.",
  memory: TOO_LARGE,
  stopped:
    "The program was here when you stopped it. If this is a loop that never ends, check that something inside it changes its condition.",
};

/** With the brace, since `while (…);` alone may be the end of a do-while. */
const EMPTY_LOOP = /^\s*while\s*\(.*\)\s*;\s*\{\s*$/;
const SEMICOLON =
  "The ; after the ) gives this loop an empty body, so it never ends. Remove the ; from this line.";

const BROWSER_STACK =
  "The calls go too deep for a browser. This can happen even in a correct function, for example with functools.cache. Use a dictionary or a loop instead.";

const LONGEST_LINE = 500;
const BACKSLASH =
  "A quotation mark after a backslash does not end the string. To get a backslash, write two: \\\\.";
const QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g;
const COMMENT: Record<CodeLanguage, RegExp> = { python: /#.*/, javascript: /\/\/.*/ };

export const lackOf = (message: string) => adviceOn(message, LACKS);

export function explain({ kind, message, place, lastPlace }: Failure, code: Code): CodeError {
  const error = { kind, message, ...unpack(code, place), lastLine: unpack(code, lastPlace)?.line };
  const advice =
    adviceOnLine(error, code) ??
    LIMITS[kind] ??
    lackOf(message) ??
    adviceOn(message, MISTAKES[code.language]);
  return { ...error, advice };
}

function adviceOnLine({ kind, message, file, line }: CodeError, code: Code): string | undefined {
  if (line === undefined) return undefined;
  const { language } = code;
  const text = sourceOf(code, file).split("\n")[line - 1]?.slice(0, LONGEST_LINE) ?? "";
  if (kind === "endless" && EMPTY_LOOP.test(text)) return SEMICOLON;
  if (kind === "recursion" && language === "python" && !message.startsWith("RecursionError"))
    return BROWSER_STACK;
  if (kind !== "syntax") return undefined;
  if (/unterminated/i.test(message)) return /(?<!\\)\\["']/.test(text) ? BACKSLASH : undefined;
  // The words after an unclosed or a curly quotation mark are no code.
  if (/[“”‘’]/.test(message)) return undefined;
  return adviceOn(text.replace(QUOTED, '""').replace(COMMENT[language], ""), MISWRITTEN[language]);
}

function adviceOn(message: string, mistakes: Advice): string | undefined {
  for (const [pattern, sentence] of mistakes) {
    const found = pattern.exec(message);
    if (found) return sentence.replaceAll("$1", () => found.slice(1).find(Boolean) ?? "");
  }
  return undefined;
}

export function errorOfLimit(ending?: Ending, place?: number, lastPlace?: number): Failure | undefined {
  if (ending?.kind !== "timed-out" && ending?.kind !== "flooded") return undefined;
  const message = `The program ${describeEnding(ending)}.`;
  return ending.kind === "flooded"
    ? { kind: "output", message, place }
    : { kind: "endless", message, place, lastPlace };
}
