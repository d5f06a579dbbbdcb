import { GameTrial } from "../../games/views.tsx";
import type { ScreenProps } from "../../platform/router.ts";
import { Redirect } from "../../platform/router.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/page.tsx";
import { changeOrder, freshSeed, order, titleOf } from "./order.ts";
import { useGenerated } from "./use-generated.ts";

/** Plays the generator's level, and after it as many more of its kind as the player wants. */
export function GeneratedPlayScreen({ params: [origin = ""] }: ScreenProps) {
  const back = { to: `${origin}/generate`, label: "Back to the generator" };
  const generated = useGenerated(order.value);
  if (generated?.order !== order.value) return <Page title="Making a level…" back={back} />;
  if (!generated.level.ok) return <Redirect to={back.to} />;
  return (
    <GameTrial
      saved={generated.level.value}
      title={titleOf(generated.order)}
      back={back}
      storeAs="generator"
      afterResult={() => (
        <Button kind="primary" icon="dice" onClick={() => changeOrder({ seed: freshSeed() })}>
          Another level
        </Button>
      )}
    />
  );
}
