import { useMemo, useState } from "preact/hooks";
import { describeCell } from "../../../../core/grid.ts";
import { WALL } from "../../../../core/map-rows.ts";
import { unwrap } from "../../../../core/problem.ts";
import { capitalised, counted } from "../../../../core/text.ts";
import { drawField, type Field, parseField, ROBOT, TRAP } from "../../../../games/hunt/field.ts";
import { TREASURE_LETTERS, TREASURE_TYPES } from "../../../../games/hunt/treasure.ts";
import {
  afterStroke,
  contentAt,
  type Drawing,
  eraserOf,
  isPiece,
  type Stroke,
  symbolAt,
  type Tool,
  toolsOf,
  useStroke,
} from "../../../board/stroke.ts";
import { announce } from "../../../ui/announcer.tsx";
import { type SetUpDraft, scatterMore } from "./draft.ts";

const FLOOR = ".";

export const HUNT_TOOLS = toolsOf(FLOOR, [
  { name: "Robot", symbol: ROBOT, sprite: "robot-1" },
  ...TREASURE_TYPES.map((type) => ({
    name: capitalised(type),
    symbol: TREASURE_LETTERS[type],
    sprite: type,
  })),
  { name: "Trap", symbol: TRAP, sprite: "trap", spreads: true },
]);

const TREASURES = TREASURE_TYPES.map((type) => TREASURE_LETTERS[type]);
const WALL_ERASER = { ...eraserOf(FLOOR), erasesOnly: WALL };
/** Draws nothing, so that a piece in hand moves only once the press has ended. */
const PUT_DOWN = { ...eraserOf(FLOOR), erasesOnly: FLOOR };

const toolsFor = (pieces: readonly string[]) =>
  [...pieces, WALL, FLOOR].flatMap((symbol) => HUNT_TOOLS.filter((tool) => tool.symbol === symbol));
const TOOLS = { treasures: toolsFor(TREASURES), robots: toolsFor([ROBOT]) };

const fieldOf = ({ map }: Drawing) => unwrap(parseField(map));

export type Placing = ReturnType<typeof usePlacing>;

/** Strokes on the field, until there are as many of `kind` as were asked for. A click picks a piece up. */
export function usePlacing(draft: SetUpDraft, kind: keyof typeof TOOLS, onChange: (field: Field) => void) {
  const [chosenTool, setTool] = useState<Tool>();
  /** A piece that was picked up by a click, and waits for the next. */
  const [held, setHeld] = useState<number>();
  const [refusal, setRefusal] = useState("");
  const drawing = useMemo(() => ({ map: drawField(draft.field) }), [draft.field]);
  const { shown, picking } = useStroke(drawing, { tools: HUNT_TOOLS, toolAt, onEnd });
  const field = useMemo(() => (shown === drawing ? draft.field : fieldOf(shown)), [shown]);

  const tools = TOOLS[kind];
  const tool = tools.find((each) => each === chosenTool) ?? tools[0];
  const noun = kind === "robots" ? "robot" : "treasure";
  const wanted = Number(draft.answers[kind]);
  const missing = wanted - field[kind].length;
  const holdsTreasure = held !== undefined && TREASURES.includes(symbolAt(drawing, held));
  const at = (cell: number, on = drawing) => contentAt(on, cell, HUNT_TOOLS);

  function letGo() {
    setHeld(undefined);
    setRefusal("");
  }
  function change(changed: Field, news: string) {
    onChange(changed);
    letGo();
    announce(`${news} ${changed[kind].length} of ${counted(wanted, noun)} placed.`);
  }
  function refuse(reason: string) {
    setRefusal(reason);
    announce(reason);
  }
  function draw(stroke: Stroke) {
    const next = afterStroke(drawing, stroke);
    const changed = stroke.cells.filter((cell) => at(cell, next) !== at(cell));
    const cell = changed.findLast((each) => symbolAt(next, each) !== FLOOR) ?? changed.at(-1);
    if (cell === undefined) return;
    const where = describeCell(field.grid, cell);
    let news = `${capitalised(at(cell, next))} at ${where}.`;
    if (symbolAt(next, cell) === FLOOR) news = `Removed the ${at(cell)} at ${where}.`;
    else if (symbolAt(next, changed[0]) === FLOOR) news = `Moved the ${at(cell, next)} to ${where}.`;
    change(fieldOf(next), news);
  }

  function toolAt(cell: number): Tool | undefined {
    const pressed = symbolAt(drawing, cell);
    if (tool.symbol === FLOOR || isPiece(pressed, FLOOR)) return tool;
    if (held !== undefined && pressed === FLOOR) return PUT_DOWN;
    if (tool.symbol === WALL) return pressed === WALL ? WALL_ERASER : tool;
    if (pressed === WALL) refuse("A wall stands there. Choose a free cell.");
    else if (missing <= 0) refuse(`You asked for ${counted(wanted, noun)}. Move one, or go back for more.`);
    else return tool;
    return undefined;
  }
  function onEnd(stroke: Stroke, cell: number) {
    if (stroke.tool === PUT_DOWN && held !== undefined) return draw({ tool, cells: [held, stroke.cells[0]] });
    const isClickOnPiece = stroke.cells.length === 1 && isPiece(symbolAt(drawing, cell), FLOOR);
    if (!isClickOnPiece || stroke.tool.symbol === FLOOR) return draw(stroke);
    setHeld(cell === held ? undefined : cell);
    setRefusal("");
    announce(cell === held ? "Put down." : `Picked up the ${at(cell)}. Choose a free cell for it.`);
  }

  function guidance(): string {
    if (held !== undefined) {
      const retype = kind === "treasures" && holdsTreasure ? ", or another type" : "";
      return `Choose a free cell for the ${at(held)}${retype}.`;
    }
    if (missing < 0) return `Remove ${counted(-missing, noun)}, or go back and ask for more.`;
    if (tool.symbol === WALL) return "Drag to draw a wall, or to erase one.";
    if (tool.symbol === FLOOR) return "Choose a piece or a wall to remove it.";
    if (missing === 0) return "All placed. Drag any piece to move it, or continue.";
    return `Choose a cell for ${noun} ${wanted - missing + 1} of ${wanted}.`;
  }

  return {
    kind,
    /** With the stroke so far. */
    field,
    tools,
    tool,
    held,
    missing,
    picking,
    guidance: refusal || guidance(),
    letGo,
    chooseTool(next: Tool) {
      const applies = next.symbol === FLOOR || (holdsTreasure && TREASURES.includes(next.symbol));
      if (held !== undefined && applies && symbolAt(drawing, held) !== next.symbol)
        draw({ tool: next, cells: [held] });
      setTool(next);
      letGo();
    },
    scatter() {
      const scattered = scatterMore(field, { [kind]: missing });
      change(scattered, "Scattered.");
      if (scattered[kind].length < wanted) refuse("There is no free cell left. Remove some walls.");
    },
    /** Says why not, if the set-up cannot go on yet. */
    mayGoOn(): boolean {
      if (missing > 0) refuse(`Place ${counted(missing, `more ${noun}`)} first, or press Scatter.`);
      else if (missing < 0) refuse(`Remove ${counted(-missing, noun)} first, or go back and ask for more.`);
      return missing === 0;
    },
  };
}
