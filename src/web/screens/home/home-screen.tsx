import "../../board/board.css";
import "./home.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameName } from "../../../games/catalogue.ts";
import { hasServer } from "../../platform/server.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { HuntPicture, PacmanPicture, StonesPicture } from "./pictures.tsx";

interface GameCard {
  readonly to: string;
  readonly name: string;
  readonly sentence: string;
  readonly Picture: () => VNode;
}

const GAMES: Readonly<Record<GameName, GameCard>> = {
  stones: {
    to: "/stones",
    name: "Stones",
    sentence: "Carry four stones to the chest in the order that unlocks it.",
    Picture: StonesPicture,
  },
  pacman: {
    to: "/pacman",
    name: "Pacman",
    sentence: "Touch every ghost in the maze by the shortest way you can find.",
    Picture: PacmanPicture,
  },
  hunt: {
    to: "/hunt/1",
    name: "Robot hunt",
    sentence: "Place treasures, start the clock and let the robots collect them.",
    Picture: HuntPicture,
  },
};

const WAYS = [
  { to: "/recent", icon: "clock", name: "Recent games", sentence: "Return to a game." },
  {
    to: "/workshop/lessons",
    icon: "code",
    name: "Learn to code",
    sentence: "Write games and bots.",
  },
  { to: "/search", icon: "route", name: "Search", sentence: "Watch A* find a way." },
  { to: "/workshop/teaching", icon: "check", name: "For teachers", sentence: "Set and mark work." },
] as const;

const MAKING = (
  <nav class="home-making" aria-label="More levels">
    <LinkButton icon="dice" to="/generate">
      Generate a level
    </LinkButton>
    <LinkButton icon="edit" to="/editor">
      Editor
    </LinkButton>
  </nav>
);

export function HomeScreen() {
  return (
    <Page title="Trovekit" back={null} class="home column-page" tools={MAKING}>
      <p class="home-motto">Three treasure hunts. Each has a shortest way. Can you find it?</p>
      {hasServer && (
        <LinkButton kind="primary" icon="text" to="/classes" class="home-classes">
          My classes
        </LinkButton>
      )}
      <ul class="home-games">
        {Object.values(GAMES).map(({ to, name, sentence, Picture }) => (
          <li key={to}>
            <a class="home-game card" href={`#${to}`}>
              <Picture />
              <div>
                <h2>{name}</h2>
                <p class="muted">{sentence}</p>
                <span class="button button-primary">
                  <Icon name="play" />
                  Play
                </span>
              </div>
            </a>
          </li>
        ))}
      </ul>
      <nav class="home-ways" aria-label="More to do">
        {WAYS.map(({ to, icon, name, sentence }) => (
          <a key={to} class="card" href={`#${to}`}>
            <Icon name={icon} />
            <b>{name}</b> <span class="muted">{sentence}</span>
          </a>
        ))}
      </nav>
      <LateCourse />
    </Page>
  );
}

/** The course needs the engine of all three games, and the first paint does not wait for that. */
function LateCourse() {
  const [course, setCourse] = useState<VNode>();
  useEffect(() => {
    import("./course.tsx").then(
      ({ Course }) => setCourse(<Course />),
      () => setCourse(<p class="home-motto">The course could not be loaded. Reload to try again.</p>),
    );
  }, []);
  return course;
}
