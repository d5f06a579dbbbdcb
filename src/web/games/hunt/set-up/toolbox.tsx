import { Sprite } from "../../../art/sprite.tsx";
import { useKeys } from "../../../platform/keys.ts";
import { Button } from "../../../ui/button.tsx";
import { Choice } from "../../../ui/field.tsx";
import { ButtonGrid } from "../../../ui/game-layout.tsx";
import { Icon } from "../../../ui/icon.tsx";
import type { Placing } from "./placing.ts";

interface ToolboxProps {
  readonly placing: Placing;
  readonly onBack: () => void;
  readonly onNext: () => void;
}

const KEYS: Partial<Record<string, string>> = { Wall: "w", Eraser: "e" };

export function Toolbox({ placing, onBack, onNext }: ToolboxProps) {
  const { tools } = placing;
  useKeys({
    ...Object.fromEntries(
      tools.map((tool, index) => [KEYS[tool.name] ?? index + 1, () => placing.chooseTool(tool)]),
    ),
    Escape: placing.letGo,
  });
  return (
    <>
      <div class="hunt-tools">
        <Choice
          label={`Place the ${placing.kind}`}
          options={tools.map((tool) => ({
            value: tool,
            label: (
              <>
                {tool.sprite ? <Sprite name={tool.sprite} /> : <Icon name="erase" />}
                {tool.name}
              </>
            ),
          }))}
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
