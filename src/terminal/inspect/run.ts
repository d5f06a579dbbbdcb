import { describeProblem } from "../../core/problem.ts";
import { loadGame } from "../io/files.ts";
import { EXIT, printJson, printStyled } from "../io/output.ts";
import { paintMap } from "../screen/symbols.ts";
import { viewOf } from "../views.ts";

interface InspectOptions {
  readonly strict?: boolean;
  readonly json?: boolean;
}

export async function run(file: string, options: InspectOptions): Promise<void> {
  const { game, level, warnings } = await loadGame(file);
  const { map, lines, json } = (await viewOf({ game })).inspect(level);
  if (options.json)
    printJson({ game, map, ...json, warnings: warnings.map((warning) => describeProblem(warning)) });
  else printStyled([...paintMap(map ?? []), ...lines]);
  if (options.strict && warnings.length > 0) process.exitCode = EXIT.negativeVerdict;
}
