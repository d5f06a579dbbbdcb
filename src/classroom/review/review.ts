// What an assignment asks of the files that are handed in, and what reading them gives. It loads no parser.

export const BANNABLE = ["arrays", "inheritance", "exceptions", "varargs", "interfaces", "generics"] as const;
export type JavaFeature = (typeof BANNABLE)[number];
export const FEATURES = [
  ...BANNABLE,
  ...(["loops", "for", "while", "break", "if", "functions", "recursion", "class", "lambda"] as const),
  ...(["comprehensions", "global", "imports"] as const),
];
/** One of those words, a call such as `sorted()`, or a module such as `import math`. */
export type Feature = (typeof FEATURES)[number] | `${string}()` | `import ${string}`;
const DESIGN_RULES = ["scanners", "classes", "indentation", "placement", "repetition", "ui"] as const;
export type Rule = Feature | (typeof DESIGN_RULES)[number];

/** In characters: some twenty times a long solution. */
export const MOST_REVIEWED = 200_000;

/** What an assignment wants of Java source. What is left out is not looked at. */
export interface ReviewPlan {
  readonly banned?: readonly Feature[];
  readonly required?: readonly Feature[];
  /** Those two hold for Python and JavaScript too. */
  readonly inAnyLanguage?: boolean;
  /** The classes that must be there. */
  readonly classes?: readonly string[];
  /** Only one Scanner may read the input. `repeated` names the methods that are called again and again. */
  readonly oneScanner?: { readonly repeated: readonly string[] };
  /** Suggests a design mark. `central` is the class that is apt to do the others' work. */
  readonly design?: { readonly central: string };
  /** Suggests a bonus for keeping all input and output in this class. */
  readonly uiClass?: string;
}

export interface ReviewFinding {
  readonly rule: Rule;
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

/** One part of the suggested design mark or bonus. */
export interface ReviewPart {
  readonly name: string;
  readonly towards: "design" | "bonus";
  readonly score: number;
  readonly max: number;
  /** What was counted, and what that costs. */
  readonly how: string;
}

export type Judged = Pick<Review, "findings" | "parts">;

/** Plain data, so that it can be kept as JSON. */
export interface Review {
  /** In the order of files and lines. */
  readonly findings: readonly ReviewFinding[];
  /** The required features that the program does not use. */
  readonly missing?: readonly Feature[];
  /** The suggestions. Source that does not parse has none, and `unread` says why. */
  readonly design?: number;
  readonly bonus?: number;
  readonly parts: readonly ReviewPart[];
  readonly unread?: string;
}

/** The maps that a student handed in, against the regulation. It changes no mark. */
export interface MapsReview {
  /** One sentence: `2 regulation maps, among 3 map files; the assignment asks for 3.` */
  readonly summary: string;
  readonly wanted: number;
  /** How many different regulation maps there are. */
  readonly regulation: number;
  /** `fault` is a sentence, and a regulation map has none. `rows` draw a map that loads and is not huge. */
  readonly files: readonly {
    readonly file: string;
    readonly fault?: string;
    readonly rows?: readonly string[];
  }[];
}

export const isBanned = (rule: Rule) => !DESIGN_RULES.some((other) => other === rule);
