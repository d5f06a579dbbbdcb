import type { SavedOf } from "../../../games/catalogue.ts";
import { tally } from "../../../games/tally/definition.ts";
import { Play, type PlaySetting } from "../../play/play.tsx";
import type { View } from "../../play/view.tsx";

const view: View<number, number, string> = {
  definition: tally,
  keys: { a: "a", d: "d" },
  endings: { won: "Counted!" },
  stepMilliseconds: 300,
  help: <p>Add one with A, or double with D.</p>,
  Scene: ({ history }) => <p>{tally.draw(history.level, history.state)}</p>,
  Controls: () => null,
  stat: (count) => ({ label: "Count", value: count }),
  describe: ({ state }) => `At ${state}.`,
};

export function TallyPlay(setting: PlaySetting<SavedOf<"tally">>) {
  return <Play {...setting} view={view} />;
}

export function TallyScreen() {
  return <TallyPlay saved={{ game: "tally", level: 21, moves: [] }} />;
}
