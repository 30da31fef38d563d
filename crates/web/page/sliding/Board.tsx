// Draws pieces on a grid.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { GridBoard, Square } from "../engine/types";
import { ink } from "../ui/words";
import { at, labelOf, sizeOf, spots } from "./cells";
import { arrow, body, middle, outline, type Piece, piecesOf } from "./shapes";

/** Gives each piece the key that it had before, so that it slides to its new place. */
function useKeys(pieces: Piece[]): [number, Piece][] {
  const memory = useRef({ keyed: [] as [number, Piece][], next: 0 }).current;
  const where = (piece: Piece): string => `${piece.label} ${String(piece.anchor)}`;
  const before = new Map(memory.keyed.map(([key, piece]) => [where(piece), key]));
  const now = new Set(pieces.map(where));
  // Equal tiles have no identity, so one that has left its place is the one that moved.
  const left = new Map(
    memory.keyed.flatMap(([key, it]) => (now.has(where(it)) ? [] : [[it.label, key] as const])),
  );
  const keyed = pieces.map((piece): [number, Piece] => {
    const stayed = before.get(where(piece));
    const moved = left.get(piece.label);
    if (stayed === undefined) left.delete(piece.label);
    return [stayed ?? moved ?? memory.next++, piece];
  });
  // An element that changes its place in the document does not slide.
  return (memory.keyed = keyed.sort(([a], [b]) => a - b));
}

function Shape({ piece, isPicked }: { piece: Piece; isPicked: boolean }): JSX.Element {
  const { anchor, cells, label, paint } = piece;
  const [path, [x, y]] = [body(cells), middle(cells)];
  // Scaled down from 100 px, as browsers round the metrics of a tiny font.
  const scale = Math.min(0.42, 1.3 / [...label].length) / 100;
  return (
    <g
      class="piece"
      data-label={label}
      style={{ transform: `translate(${anchor[1]}px, ${anchor[0]}px)` }}
    >
      {isPicked && <path class="picked" d={path} />}
      <path class="shadow" d={path} />
      <path d={path} fill={paint} />
      <text transform={`translate(${x} ${y}) scale(${scale})`} fill={ink(paint)}>
        {label}
      </text>
    </g>
  );
}

function Floor({ squares }: { squares: Square[][] }): JSX.Element {
  const cells = spots(squares);
  const path = (kind: string): string =>
    cells.flatMap((spot) => (at(squares, spot)?.kind === kind ? body([spot]) : [])).join("");
  const crosses = cells.filter((spot) => at(squares, spot)?.kind === "wall");
  return (
    <>
      <path class="floor" d={cells.map((spot) => body([spot])).join("")} />
      <path class="door" d={path("door")} />
      <path class="wall" d={path("wall")} />
      <path
        class="hatch"
        d={crosses.map(([row, col]) => `M${col + 0.3} ${row + 0.3}l.4 .4m0 -.4l-.4 .4`).join("")}
      />
    </>
  );
}

export interface BoardProps {
  board: GridBoard;
  /** Whether the goal's pieces are outlined where they must end. */
  ghosts?: boolean;
  label?: string;
  /** Drawn on top. */
  children?: ComponentChildren;
}

export function Board({ board, ghosts, label = "The board", children }: BoardProps): JSX.Element {
  const { squares, goal, picked, next } = board;
  const [rows, cols] = sizeOf(squares);
  const pieces = piecesOf(squares);
  const mover = pieces.find(({ id }) => id === next?.piece);
  const way = mover && next && arrow(middle(mover.cells), next.steps);
  const moved = ([row, col]: [number, number]): string => `translate(${col} ${row})`;
  const words = squares.map((row) => row.map(labelOf).join(" ")).join(" / ");
  return (
    <div class="board" style={{ "--rows": rows, "--cols": cols }}>
      <svg viewBox={`0 0 ${cols} ${rows}`} role="img" aria-label={`${label}: ${words}`}>
        <Floor squares={squares} />
        {useKeys(pieces).map(([key, piece]) => (
          <Shape key={key} piece={piece} isPicked={piece.id === picked} />
        ))}
        {ghosts &&
          piecesOf(goal ?? []).map(({ id, anchor, cells }) => (
            <path key={id} class="ghost" transform={moved(anchor)} d={outline(cells)} />
          ))}
        {way && (
          <g class="arrow" transform={moved(mover.anchor)}>
            <path d={way} />
            <path d={way} />
          </g>
        )}
        {children}
      </svg>
    </div>
  );
}
