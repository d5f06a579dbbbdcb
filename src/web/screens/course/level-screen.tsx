import { GAMES } from "../../../games/catalogue.ts";
import { isPuzzle } from "../../../games/stones/puzzle/level.ts";
import { GamePlay } from "../../games/views.tsx";
import { COURSE, type CourseLevel, pathOfLevel } from "../../levels/course.ts";
import { recordWin } from "../../levels/wins.ts";
import { useKeys } from "../../platform/keys.ts";
import { navigate, type ScreenProps } from "../../platform/router.ts";
import { LinkButton } from "../../ui/button.tsx";
import { NotFound } from "../../ui/page.tsx";

export function LevelScreen({ params: [id] }: ScreenProps) {
  const index = COURSE.findIndex((level) => level.id === id);
  if (index < 0) return <NotFound />;
  const { name, number, tease, saved } = COURSE[index];
  return (
    <GamePlay
      saved={saved}
      title={name}
      subtitle={`${saved.game === "stones" && isPuzzle(saved.level) ? "Stones puzzle" : GAMES[saved.game].title} ${number}`}
      note={tease}
      storeAs={`course/${id}`}
      onFinish={(result) => recordWin(id, saved, result)}
      afterResult={({ won }) => won && <WayOn next={COURSE.at(index + 1)} />}
    />
  );
}

function WayOn({ next }: { next: CourseLevel | undefined }) {
  const to = next ? pathOfLevel(next) : "/";
  useKeys({ Enter: () => navigate(to) });
  return (
    <LinkButton kind="primary" icon="flag" to={to}>
      {next ? `Next: ${next.name}` : "See all your stars"}
    </LinkButton>
  );
}
