import "./toolbar.css";
import { Sprite } from "../art/sprite.tsx";
import { announce } from "../shell/announcer.tsx";
import { useKeys } from "../shell/keys.ts";
import { IconButton } from "../ui/button.tsx";
import { Choice } from "../ui/field.tsx";
import { Icon } from "../ui/icon.tsx";
import { redo, trail, undo } from "./desk.ts";
import type { Tool } from "./tools.ts";

interface ToolbarProps {
  readonly tools: readonly Tool[];
  readonly tool: Tool;
  readonly onTool: (tool: Tool) => void;
  readonly showsRoute: boolean;
  readonly onShowRoute: (shows: boolean) => void;
}

export function Toolbar({ tools, tool, onTool, showsRoute, onShowRoute }: ToolbarProps) {
  const { past, future } = trail();
  const onUndo = () => announce(undo() ? "Undone." : "Nothing to undo.");
  const onRedo = () => announce(redo() ? "Redone." : "Nothing to redo.");
  const toggleRoute = () => onShowRoute(!showsRoute);
  const takeUp = (chosen: Tool) => () => {
    onTool(chosen);
    announce(`${chosen.name} tool.`);
  };
  useKeys({
    ...Object.fromEntries(tools.map((each, index) => [index + 1, takeUp(each)])),
    z: onUndo,
    y: onRedo,
    r: toggleRoute,
    "Mod+z": onUndo,
    "Mod+y": onRedo,
    "Mod+Shift+z": onRedo,
  });

  const options = tools.map((each, index) => ({
    value: each.name,
    label: (
      <>
        {each.sprite ? <Sprite name={each.sprite} size={30} /> : <Icon name="erase" />}
        {each.name}
        <span class="tool-key" aria-hidden="true">
          {index + 1}
        </span>
      </>
    ),
  }));
  return (
    <div class="toolbar card">
      <Choice
        label="Tool"
        hideLabel
        options={options}
        value={tool.name}
        onChange={(name) => onTool(tools.find((each) => each.name === name) ?? tool)}
      />
      <div class="toolbar-buttons">
        <IconButton icon="undo" label="Undo" shortcut="Z" disabled={past.length === 0} onClick={onUndo} />
        <IconButton icon="redo" label="Redo" shortcut="Y" disabled={future.length === 0} onClick={onRedo} />
        <IconButton
          icon="route"
          label="Show the best route"
          shortcut="R"
          pressed={showsRoute}
          onClick={toggleRoute}
        />
      </div>
    </div>
  );
}
