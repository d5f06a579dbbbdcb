import type { Solution, Solved } from "../../core/solution.ts";
import { counted, formatNumber } from "../../core/text.ts";
import { type SavedGame, withoutMoves, withRoute } from "../../games/catalogue.ts";
import { loadGame } from "../io/files.ts";
import { EXIT, isInteractive, print, printJson, printStyled, showStatus, warn } from "../io/output.ts";
import { SaveFile } from "../io/save-file.ts";
import { viewOf } from "../views.ts";
import { solveInBackground } from "./solver.ts";

interface SolveOptions {
  readonly timeLimit: number;
  readonly save?: string;
  readonly json?: boolean;
}

export async function run(file: string, options: SolveOptions): Promise<void> {
  const saveFile = SaveFile.open(options, file);
  const level = withoutMoves(await loadGame(file));
  const solution = await search(level, options.timeLimit);
  if (options.json) printJson(solution);
  if (solution.status === "unsolvable") {
    if (!options.json) print(`Unsolvable. ${solution.reason}`);
    process.exitCode = EXIT.negativeVerdict;
    return;
  }
  const played = withRoute(level, solution);
  if (!options.json) {
    const view = await viewOf(level);
    printStyled([
      ...view.drawRoute(played),
      "",
      ...((await view.describeRoute?.(played, solution)) ?? describeRoute(solution)),
    ]);
  }
  saveFile?.write(played);
}

/** A long search shows its best route and bound on standard error. A quick one shows nothing. */
async function search(level: SavedGame, seconds: number): Promise<Solution> {
  const inPlace = isInteractive(process.stderr);
  let best: Solved | undefined;
  let shown: Solved | undefined;

  function showBest(): void {
    if (!best || (best === shown && !inPlace)) return;
    shown = best;
    const found = `best route ${counted(best.length, "move")}, lower bound ${formatNumber(best.bound)}`;
    const line = `${(performance.now() / 1000).toFixed(1)} s: ${found}`;
    if (inPlace) showStatus(`${line} (Ctrl-C stops here)`);
    else warn(line);
  }

  const timer = setInterval(showBest, inPlace ? 250 : 500);
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.on("SIGINT", interrupt);
  try {
    return await solveInBackground(level, {
      seconds,
      signal: interruption.signal,
      onProgress(route) {
        if (route.status !== "unsolvable") best = route;
      },
    });
  } finally {
    clearInterval(timer);
    if (shown) showStatus("");
    process.off("SIGINT", interrupt);
  }
}

function describeRoute(route: Solved): string[] {
  const found = counted(route.length, "move");
  return [
    route.status === "optimal"
      ? `Par: ${found}, proven optimal.`
      : `Best found: ${found}, not proven. No route is shorter than ${formatNumber(route.bound)}.`,
    ...(route.length > 0 ? [`Moves: ${route.moves}`] : []),
  ];
}
