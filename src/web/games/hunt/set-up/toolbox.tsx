import { capitalised } from "../../../../core/text.ts";
import { Sprite } from "../../../art/sprite.tsx";
import { useKeys } from "../../../platform/keys.ts";
import { Button } from "../../../ui/button.tsx";
import { Choice } from "../../../ui/field.tsx";
import { ButtonGrid } from "../../../ui/game-layout.tsx";
import { Icon } from "../../../ui/icon.tsx";
import type { Content } from "./cells.ts";
import { type Placing, TOOLS } from "./placing.ts";

interface ToolboxProps {
  readonly placing: Placing;
  readonly onBack: () => void;
  readonly onNext: () => void;
}

const KEYS: Partial<Record<Content, string>> = { wall: "w", empty: "e" };

export function Toolbox({ placing, onBack, onNext }: ToolboxProps) {
  const tools = TOOLS[placing.kind];
  useKeys({
    ...Object.fromEntries(
      tools.map((tool, index) => [KEYS[tool] ?? index + 1, () => placing.chooseTool(tool)]),
    ),
    Escape: placing.letGo,
  });
  return (
    <>
      <div class="hunt-tools">
        <Choice
          label={`Place the ${placing.kind}`}
          options={tools.map((value) => ({ value, label: <ToolLabel tool={value} /> }))}
          value={placing.tool}
          onChange={placing.chooseTool}
        />
      </div>
      <ButtonGrid columns={3}>
        <Button onClick={onBack}>Back</Button>
        <Button disabled={placing.missing <= 0} onClick={placing.scatter}>
          Scatter
        </Button>
        <Button kind={placing.missing === 0 ? "primary" : "plain"} onClick={onNext}>
          Next
        </Button>
      </ButtonGrid>
    </>
  );
}

function ToolLabel({ tool }: { tool: Content }) {
  return (
    <>
      {tool === "empty" ? <Icon name="erase" /> : <Sprite name={tool === "robot" ? "robot-1" : tool} />}
      {tool === "empty" ? "Eraser" : capitalised(tool)}
    </>
  );
}
