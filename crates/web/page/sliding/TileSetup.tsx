// Copies a toy: its size, its goal, and where its tiles stand.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keysOf, useLink } from "../address";
import { useEditor } from "../engine/edit";
import type { GridPosition, Spot } from "../engine/types";
import { Select, Stepper, Text } from "../ui/fields";
import { Import } from "../ui/Import";
import { Status } from "../ui/Status";
import { Board } from "./Board";
import { Canvas } from "./Canvas";
import {
  at,
  type Cells,
  cellsOf,
  EMPTY,
  placeOf,
  same,
  sizeOf,
  spots,
  swapped,
  written,
} from "./cells";
import { within } from "./gestures";
import { Shuffle } from "./Shuffle";
import { Verdict } from "./Verdict";

const GOALS: [string, string][] = [
  ["", "In order, the gap last"],
  ["blank-first", "In order, the gap first"],
  ["spiral", "A spiral"],
];

export function TileRules({ position: { board } }: { position: GridPosition }): JSX.Element {
  const { goal = "" } = keysOf(useLink());
  const editor = useEditor<GridPosition>();
  const [rows, cols] = sizeOf(board.squares);
  const isOwn = !GOALS.some(([name]) => name === goal);
  const anew = { config: "", board: "" };
  const resize = (rows: number, cols: number): void =>
    void editor.edit({ ...anew, size: `${rows}x${cols}`, goal: isOwn ? "" : goal });

  /** The board stays if it has the tiles of the new goal. */
  async function setGoal(goal: string): Promise<void> {
    const size = `${rows}x${cols}`;
    const kept = { config: "", size, board: written(cellsOf(board.squares)) };
    for (const patch of [kept, { ...anew, size }, { ...anew, size: "" }]) {
      if (await editor.edit({ ...patch, goal })) return;
    }
  }

  return (
    <>
      <div class="fields">
        <Stepper label="Rows" value={rows} onChange={(rows) => resize(rows, cols)} />
        <Stepper label="Columns" value={cols} onChange={(cols) => resize(rows, cols)} />
        <Select
          label="Goal"
          value={isOwn ? "own" : goal}
          options={[...GOALS, ["own", "Your own, or letters"]]}
          onChange={(name) =>
            void setGoal(name === "own" ? written(cellsOf(board.goal ?? [])) : name)
          }
        />
      </div>
      {isOwn && (
        <>
          <Text label="The solved board" value={goal} onChange={(goal) => void setGoal(goal)} />
          <small>Put / between rows, and _ for a gap: RATE/YOUR/MIND/PAL_</small>
        </>
      )}
      <Status work={editor} />
    </>
  );
}

export function TileSetup({ position }: { position: GridPosition }): JSX.Element {
  const { board } = position;
  const editor = useEditor<GridPosition>();
  const [wanted, setCursor] = useState<Spot>([0, 0]);
  const [rows, cols] = sizeOf(board.squares);
  const cursor = within([rows, cols], wanted);
  const order = ([row, col]: Spot): number => row * cols + col;

  const rearrange = (change: (cells: Cells) => Cells): void =>
    void editor.edit(({ board }) => ({
      size: sizeOf(board.squares).join("x"),
      board: written(change(cellsOf(board.squares))),
    }));
  /** Of equal tiles, one that is not copied yet. */
  const find = (cells: Cells, label: string): Spot => {
    const all = spots(cells).filter((spot) => at(cells, spot) === label);
    return all.find((spot) => order(spot) >= order(cursor)) ?? all[0] ?? cursor;
  };

  function put(label: string): void {
    rearrange((cells) => swapped(cells, cursor, find(cells, label)));
    const next = (order(cursor) + 1) % (rows * cols);
    setCursor([Math.floor(next / cols), next % cols]);
  }

  const labels = [...new Set(cellsOf(board.goal ?? []).flat())];
  const toCome = new Set(cellsOf(board.squares).flat().slice(order(cursor)));
  return (
    <div class="split">
      <section class="stack" aria-label="The toy">
        <Canvas
          board={board}
          cursor={cursor}
          onCursor={setCursor}
          onGesture={(from, to) => same(from, to) || rearrange((cells) => swapped(cells, from, to))}
        />
        <p class="aid">
          Tap the tile that your toy has in {placeOf(cursor)}, or drag one tile onto another.
        </p>
        <div class="keypad" role="group" aria-label="Tiles">
          {labels.map((label) => (
            <button key={label} class={toCome.has(label) ? "" : "used"} onClick={() => put(label)}>
              {label === EMPTY ? "gap" : label}
            </button>
          ))}
        </div>
        <Status work={editor} />
      </section>
      <div class="stack">
        <Verdict
          onSwap={(a, b) => rearrange((cells) => swapped(cells, find(cells, a), find(cells, b)))}
        />
        <section class="card stack" aria-label="Size and goal">
          <TileRules position={position} />
          <Goal position={position} />
          <div class="buttons">
            <Import what="a board" example={"5 1 3\n4 _ 2\n7 8 6"} />
            <Shuffle />
          </div>
        </section>
      </div>
    </div>
  );
}

export function Goal({ position: { board } }: { position: GridPosition }): JSX.Element | null {
  if (!board.goal) return null;
  return (
    <figure class="goal">
      <Board
        board={{ squares: board.goal, goal: null, picked: null, next: null, focus: [0, 0] }}
        label="The goal"
      />
      <figcaption>The goal</figcaption>
    </figure>
  );
}
