import type { Command } from "commander";
import { examples, type PlayOptions, withPlayOptions } from "../io/arguments.ts";

export function defineStones(program: Command): void {
  withPlayOptions(program.command("stones"))
    .description("play Stones: open the chest with the right order of stones")
    .addHelpText(
      "after",
      examples([
        ["trove stones", "play line by line, as in the assignment"],
        ["trove stones --keys", "full-screen, with undo and hints"],
        ["trove stones --load puzzle.json", "play a puzzle from trove generate stones"],
        ["trove stones --echo < moves.txt", "read the moves from a file, and show them"],
      ]),
    )
    .action(async (options: PlayOptions) => {
      const { keys, save, load, echo } = options;
      if (keys || save !== undefined || load !== undefined) return (await import("./run.ts")).run(options);
      // A plain piped game must start quickly, so it loads neither files nor the full screen.
      const [{ converse }, { Game }] = await Promise.all([
        import("../io/input.ts"),
        import("../../games/stones/game.ts"),
      ]);
      await converse({ echo }, async (ui) => (await Game.setUp(ui)).play());
    });
}
