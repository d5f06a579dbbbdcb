import { useMemo, useState } from "preact/hooks";
import { GamePlay } from "../../games/views.tsx";
import { idOfDay, localDay, nameOfDay } from "../../levels/day.ts";
import { recordResult } from "../../levels/progress.ts";
import { CopyBox } from "../../play/share/copy-box.tsx";
import { dailyPuzzle, resultLine } from "./puzzle.ts";

export function DailyScreen() {
  // Read once, so that midnight does not take the maze away from under the player.
  const [day] = useState(localDay);
  const puzzle = useMemo(() => dailyPuzzle(day), [day]);
  return (
    <GamePlay
      saved={puzzle}
      title="Daily puzzle"
      subtitle={nameOfDay(day)}
      note="One maze for everyone, new at midnight."
      storeAs="daily"
      onFinish={(result) => recordResult(idOfDay(day), result)}
      afterResult={(result) => <CopyBox label="Your result" text={resultLine(day, result)} />}
    />
  );
}
