// Draws pieces on a grid.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { GridBoard, Spot, Square } from "../engine/types";
import { ink } from "../ui/words";
import { at, labelOf, sizeOf, spots } from "./cells";
import { arrow, body, middle, outline, type Piece, piecesOf } from "./shapes";

/** Pieces that follow a pointer, and how far they have come. */
export interface Dragged {
  pieces: number[];
  offset: Spot;
  wraps: boolean;
}

/** Gives each piece the key that it had before, so that it slides to its new place. */
function useIdentities(pieces: Piece[]): [number, Piece][] {
  const memory = useRef({ keyed: [] as [number, Piece][], next: 0 }).current;
  const where = (piece: Piece): string => `${piece.label} ${String(piece.anchor)}`;
  const before = new Map(memory.keyed.map(([key, piece]) => [where(piece), key]));
  const now = new Set(pieces.map(where));
  // Equal tiles have no identity, so those that have left their places are the ones that moved.
  const left = new Map<string, number[]>();
  for (const [key, piece] of memory.keyed.filter(([, it]) => !now.has(where(it)))) {
    left.set(piece.label, [...(left.get(piece.label) ?? []), key]);
  }
  const keyed = pieces.map((piece): [number, Piece] => [
    before.get(where(piece)) ?? left.get(piece.label)?.shift() ?? memory.next++,
    piece,
  ]);
  // An element that changes its place in the document does not slide.
  return (memory.keyed = keyed.sort(([a], [b]) => a - b));
}

function Label({ piece, at, size }: { piece: Piece; at: Spot; size: number }): JSX.Element {
  // Scaled down from 100 px, as browsers round the metrics of a tiny font.
  const scale = (size * Math.min(1, 3 / [...piece.label].length)) / 100;
  return (
    <text transform={`translate(${at.join(" ")}) scale(${scale})`} fill={ink(piece.paint)}>
      {piece.label}
    </text>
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

/** Where a piece must end. Among several, it has that piece's colour and name. */
function Ghost({ piece, isNamed }: { piece: Piece; isNamed: boolean }): JSX.Element {
  const { anchor, cells, label, paint } = piece;
  return (
    <g class="ghost" transform={`translate(${anchor[1]} ${anchor[0]})`}>
      <title>The goal of {label}</title>
      <path d={outline(cells)} stroke={isNamed ? paint : "#ff8f70"} />
      {isNamed && <circle cx={0.2} cy={0.2} r={0.18} fill={paint} />}
      {isNamed && <Label piece={piece} at={[0.2, 0.2]} size={0.24} />}
    </g>
  );
}

function Exit({ row, cols }: { row: number; cols: number }): JSX.Element {
  return (
    <g class="exit" transform={`translate(${cols} ${row})`}>
      <title>The exit</title>
      <rect y={0.045} width={0.3} height={0.91} />
      <path d="M.06 .34l.11 .16l-.11 .16" />
    </g>
  );
}

export interface BoardProps {
  board: GridBoard;
  /** Whether the piece of the goal leaves on the right. */
  hasExit?: boolean;
  isWon?: boolean;
  dragged?: Dragged;
  label?: string;
  /** Drawn on top. */
  children?: ComponentChildren;
}

/** Whether the goal places only some pieces. It is then drawn on the board, and not beside it. */
export function hasPartialGoal({ squares, goal }: GridBoard): boolean {
  const pieces = piecesOf(squares);
  const areTiles = pieces.every(({ cells }) => cells.length === 1);
  return !areTiles || pieces.length < 2 || piecesOf(goal ?? []).length < pieces.length;
}

export function Board(props: BoardProps): JSX.Element {
  const { board, hasExit, isWon, dragged, label = "The board", children } = props;
  const { squares, goal, picked, next } = board;
  const [rows, cols] = sizeOf(squares);
  const pieces = piecesOf(squares);
  const ghosts = hasPartialGoal(board) ? piecesOf(goal ?? []) : [];
  const isAtEdge = ({ anchor, cells }: Piece): boolean => anchor[1] + cells.length === cols;
  const leaver = hasExit && ghosts.length === 1 ? ghosts.find(isAtEdge) : undefined;
  const mover = pieces.find(({ id }) => id === next?.piece);
  const way = mover && next && !dragged && arrow(middle(mover.cells), next.steps);
  const words = squares.map((row) => row.map(labelOf).join(" ")).join(" / ");

  function shape([key, piece]: [number, Piece]): JSX.Element {
    const drag = dragged?.pieces.includes(piece.id) ? dragged : undefined;
    const [y, x] = [rows, cols].map((side, axis) => {
      const place = (piece.anchor[axis] ?? 0) + (drag?.offset[axis] ?? 0);
      return drag?.wraps ? ((place + 0.5 + side) % side) - 0.5 : place;
    });
    const isLeaving = isWon && piece.id === leaver?.id;
    const path = body(piece.cells);
    return (
      <g
        key={key}
        class={`piece ${drag ? "dragged" : isLeaving ? "leaving" : ""}`}
        data-label={piece.label}
        style={{ transform: `translate(${isLeaving ? cols + 0.5 : x}px, ${y}px)` }}
      >
        {piece.id === picked && !isWon && <path class="picked" d={path} />}
        <path class="shadow" d={path} />
        <path d={path} fill={piece.paint} />
        <Label piece={piece} at={middle(piece.cells)} size={0.42} />
      </g>
    );
  }

  return (
    <div class="fit">
      <div class={isWon ? "board won" : "board"} style={{ "--rows": rows, "--cols": cols }}>
        <svg viewBox={`0 0 ${cols} ${rows}`} role="img" aria-label={`${label}: ${words}`}>
          <Floor squares={squares} />
          {leaver && <Exit row={leaver.anchor[0]} cols={cols} />}
          <g>{useIdentities(pieces).map(shape)}</g>
          {!leaver &&
            ghosts.map((it, index) => <Ghost key={index} piece={it} isNamed={ghosts.length > 1} />)}
          {way && (
            <g class="arrow" transform={`translate(${mover.anchor[1]} ${mover.anchor[0]})`}>
              <path d={way} />
              <path d={way} />
            </g>
          )}
          {children}
        </svg>
      </div>
    </div>
  );
}

/** The solved board, unless the board itself shows the goal. */
export function Goal({ board }: { board: GridBoard }): JSX.Element | null {
  if (!board.goal || hasPartialGoal(board)) return null;
  return (
    <figure class="goal">
      <Board board={{ ...board, squares: board.goal, picked: null, next: null }} label="The goal" />
      <figcaption>The goal</figcaption>
    </figure>
  );
}
