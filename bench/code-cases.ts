// What it costs to test a Java method directly, against testing it through the program's console.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inScratchFolder, runTrove } from "./command.ts";
import { type Figure, median, under } from "./measure.ts";

const CASES = 20;
const HIDDEN_CASES = 5;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const PROGRAM = `import java.util.Scanner;

public class Shapes {
    static int area(int width, int height) {
        return width * height;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println(area(input.nextInt(), 3));
    }
}
`;

function assignmentWith(caseOf: (width: number) => object): string {
  const cases = Array.from({ length: CASES }, (_, width) => ({
    ...caseOf(width),
    expect: `${width * 3}\n`,
    hidden: width >= CASES - HIDDEN_CASES,
  }));
  const tasks = [{ name: "Area", marks: 100, cases }];
  return JSON.stringify({ trovekit: "assignment", version: 1, title: "Shapes", language: "java", tasks });
}

export const run = (): Figure[] =>
  inScratchFolder((folder) => {
    const work = join(folder, "work");
    mkdirSync(work);
    writeFileSync(join(work, "Shapes.java"), PROGRAM);
    function secondsFor(caseOf: (width: number) => object): number {
      const file = join(folder, "shapes.yaml");
      writeFileSync(file, assignmentWith(caseOf));
      const { status, stdout, seconds } = runTrove(["mark", file, "--from", work]);
      if (status !== 0) throw new Error(`The right program did not get full marks:\n${stdout}`);
      return seconds;
    }
    // In turns, so that a change in the computer's load falls on both.
    const rounds = Array.from({ length: ROUNDS }, () => ({
      console: secondsFor((width) => ({ input: [width] })),
      code: secondsFor((width) => ({ code: `System.out.println(area(${width}, 3));` })),
    }));
    const ratio = median(rounds.map((round) => round.code / round.console));
    return [
      {
        work: `${CASES} Java console cases`,
        measured: `${median(rounds.map((round) => round.console)).toFixed(2)} s`,
      },
      under(`${CASES} Java code cases, against those`, ratio, 1.3, "times"),
    ];
  });
