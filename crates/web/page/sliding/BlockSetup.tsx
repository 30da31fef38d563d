// Picks a preset, or draws a layout.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { change, currentLink, go, keysOf, linkTo, useLink } from "../address";
import type { GridPosition, Patch, Position, Spot } from "../engine/types";
import type { Answer, Work } from "../engine/work";
import { Choice, Stepper } from "../ui/fields";
import { Import } from "../ui/Import";
import { Presets } from "../ui/Presets";
import { Status } from "../ui/Status";
import { Canvas } from "./Canvas";
import { type Cells, cellsOf, drawn, EMPTY, sizeOf, written } from "./cells";
import { Shuffle } from "./Shuffle";
import { plain, resized, type Sketch, sketched, type Tool } from "./sketch";
import { Verdict } from "./Verdict";

/** The preset whose rules a card follows. Its goal comes with them. */
const CARDS = "rush-hour";
const LONGEST_SIDE = 32;

const AIDS: Record<Tool, string> = {
  piece: "Drag across the cells of a new piece. Start on a piece to add to it.",
  red: "Drag across the cells of the car that must get out on the right.",
  wall: "Tap or drag across the cells that nothing may enter.",
  goal: "Drag a piece to where it must end. Tap that place to take it out of the goal.",
  erase: "Tap or drag across what is to go.",
};

/** What `written` wrote. A link that was typed by hand may have any other form. */
function read(text: string | undefined): Cells | undefined {
  const cells = text?.split("/").map((row) => row.split(" "));
  const [rows, cols] = sizeOf(cells ?? []);
  const isGrid =
    cols > 1 && Math.max(rows, cols) <= LONGEST_SIDE && cells?.every((row) => row.length === cols);
  return isGrid ? cells : undefined;
}

/** The link comes first, as the engine has no view of a drawing that is not yet a puzzle. */
function sketchOf(keys: Patch, position: GridPosition | undefined): Sketch | undefined {
  const board = read(keys.board) ?? (position && cellsOf(position.board.squares));
  const goal =
    read(keys.goal) ?? (keys.board && !keys.goal ? [] : cellsOf(position?.board.goal ?? []));
  return board && { board, goal };
}

export function BlockPresets(): JSX.Element {
  const keys = keysOf(useLink());
  return <Presets puzzle="blocks" usual="" own={Boolean(keys.board)} />;
}

/** Null where there is nothing to draw on, so that the engine's refusal stands alone. */
export function blockSetup(look: Answer<Position>): JSX.Element | null {
  const position = look.shown?.kind === "grid" ? look.shown : undefined;
  const sketch = sketchOf(keysOf(currentLink()), position);
  return sketch ? <Editor look={look} position={position} sketch={sketch} /> : null;
}

function Editor({
  look,
  position,
  sketch,
}: {
  look: Work;
  position?: GridPosition;
  sketch: Sketch;
}): JSX.Element {
  const keys = keysOf(useLink());
  const [chosen, setTool] = useState<Tool>("piece");
  const [cursor, setCursor] = useState<Spot>([0, 0]);
  const [rows, cols] = sizeOf(sketch.board);
  const isCard = keys.config === CARDS;
  const tools: [Tool, string][] = isCard
    ? [
        ["piece", "Car"],
        ["red", "Red car"],
      ]
    : [
        ["piece", "Piece"],
        ["goal", "Goal"],
      ];
  tools.push(["wall", "Wall"], ["erase", "Erase"]);
  const tool = tools.some(([it]) => it === chosen) ? chosen : "piece";

  function redraw(alter: (sketch: Sketch) => Sketch): void {
    const now = keysOf(currentLink());
    const before = sketchOf(now, position);
    if (!before) return;
    const { board, goal } = alter(before);
    const hasGoal = !isCard && goal.flat().some((label) => label !== EMPTY);
    // Other presets are only a layout, which this is no longer.
    const config = isCard || now.config?.includes("=") ? (now.config ?? "") : "";
    change({ config, board: written(board), goal: hasGoal ? written(goal) : "", moves: "" });
  }

  function begin(config: string, size: Spot): void {
    go(linkTo("/blocks", { config, board: written(drawn(size, () => EMPTY)) }));
    setTool(config === CARDS ? "red" : "piece");
  }

  return (
    <div class="split">
      <section class="stack" aria-label="The layout">
        <BlockPresets />
        <Canvas
          board={position?.board ?? plain(sketch)}
          ghosts
          spans
          cursor={cursor}
          onCursor={setCursor}
          onGesture={(from, to) => {
            redraw((sketch) => sketched(sketch, tool, from, to));
            if (tool === "red") setTool("piece");
          }}
        />
        <Choice
          label="Draw"
          value={tool}
          options={tools}
          onChange={(tool) => setTool(tool as Tool)}
        />
        <p class="aid">{AIDS[tool]}</p>
      </section>
      <div class="stack">
        {look.failure ? <Status work={look} /> : <Verdict />}
        <section class="card stack" aria-label="Another layout">
          <div class="buttons">
            <button onClick={() => begin(CARDS, [6, 6])}>Empty Rush Hour card</button>
            <button onClick={() => begin("", [5, 4])}>Empty board</button>
            <Import what="a layout" example={"XXa\nb..\n\n...\n.XX"} />
            <Shuffle />
          </div>
          <div class="fields">
            <Stepper
              label="Rows"
              value={rows}
              most={LONGEST_SIDE}
              onChange={(rows) => redraw((it) => resized(it, [rows, cols]))}
            />
            <Stepper
              label="Columns"
              value={cols}
              least={2}
              most={LONGEST_SIDE}
              onChange={(cols) => redraw((it) => resized(it, [rows, cols]))}
            />
          </div>
        </section>
      </div>
    </div>
  );
}
