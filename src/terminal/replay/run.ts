import { basename } from "node:path";
import { unwrap } from "../../core/problem.ts";
import { definitionOf, outcomeOf } from "../../games/catalogue.ts";
import { loadGame, sourceName } from "../io/files.ts";
import { isInteractive, printJson, printStyled } from "../io/output.ts";
import { watch } from "../screen/watch.ts";
import { viewOf } from "../views.ts";

interface ReplayOptions {
  readonly json?: boolean;
}

export async function run(file: string, { json }: ReplayOptions): Promise<void> {
  const saved = await loadGame(file);
  const outcome = unwrap(outcomeOf(saved));
  if (json) return printJson({ game: saved.game, outcome, length: saved.moves.length });
  const view = await viewOf(saved);
  if (isInteractive() && saved.moves.length > 0)
    await watch(view, saved, { title: `${definitionOf(saved).title}: ${basename(sourceName(file))}` });
  printStyled(view.drawEnd(saved, outcome));
}
