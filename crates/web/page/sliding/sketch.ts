// Drawing a layout of blocks. Whether the drawing is a puzzle is for the engine to say.

import type { GridBoard, Spot, Square } from "../engine/types";
import { at, type Cells, drawn, EMPTY, same, sizeOf, spots, WALL } from "./cells";

export interface Sketch {
  board: Cells;
  goal: Cells;
}

export type Tool = "piece" | "red" | "wall" | "goal" | "erase";

export const RED = "X";
/** Rush Hour gives a meaning to A, X, o and x. */
const NAMES = [..."BCDEFGHIJKLMNPQRSTUVWYZabcdefghijkmnpqrstuvwyz"];

function freshName(board: Cells): string {
  const used = new Set(board.flat());
  const names = [...NAMES, ...board.flat().map((_, index) => `p${index}`)];
  return names.find((name) => !used.has(name)) ?? "";
}

const isPiece = (label: string | undefined): label is string =>
  ![undefined, EMPTY, WALL].includes(label);

/** The goal keeps the pieces that are as they were. */
function withBoard({ board: before, goal }: Sketch, board: Cells): Sketch {
  const cellsOf = (cells: Cells, label: string): string =>
    String(spots(cells).filter((it) => at(cells, it) === label));
  const isKept = (label: string): boolean =>
    isPiece(label) && cellsOf(before, label) === cellsOf(board, label);
  const fits = (label: string): boolean =>
    spots(goal).every((spot) => at(goal, spot) !== label || (at(board, spot) ?? WALL) !== WALL);
  const kept = new Set([...new Set(goal.flat())].filter((label) => isKept(label) && fits(label)));
  return {
    board,
    goal: drawn(
      sizeOf(board),
      (spot) => [at(goal, spot)].find((it) => kept.has(it ?? "")) ?? EMPTY,
    ),
  };
}

/** Fills a rectangle with `label`. Other pieces that it touches go whole. */
function filled(cells: Cells, inside: (spot: Spot) => boolean, label: string): Cells {
  const touched = new Set(spots(cells).flatMap((spot) => (inside(spot) ? at(cells, spot) : [])));
  return drawn(sizeOf(cells), (spot) => {
    const old = at(cells, spot) ?? EMPTY;
    return inside(spot) ? label : old !== label && isPiece(old) && touched.has(old) ? EMPTY : old;
  });
}

function without(cells: Cells, label: string): Cells {
  return cells.map((row) => row.map((it) => (it === label ? EMPTY : it)));
}

/** A drag takes a piece to where it must end. A tap on that place takes it out of the goal. */
function aimed({ board, goal }: Sketch, from: Spot, to: Spot): Cells {
  const [label, wanted] = [at(board, from), at(goal, from)];
  if (same(from, to) && isPiece(wanted)) return without(goal, wanted);
  if (!isPiece(label)) return goal;
  const covers = ([row, col]: Spot): boolean =>
    at(board, [row - to[0] + from[0], col - to[1] + from[1]]) === label;
  return filled(without(goal, label), covers, label);
}

export function sketched(sketch: Sketch, tool: Tool, from: Spot, to: Spot): Sketch {
  const { board } = sketch;
  if (tool === "goal") return { board, goal: aimed(withBoard(sketch, board), from, to) };
  const inside = ([row, col]: Spot): boolean =>
    (row - from[0]) * (row - to[0]) <= 0 && (col - from[1]) * (col - to[1]) <= 0;
  const first = at(board, from);
  const label = {
    piece: isPiece(first) ? first : freshName(board),
    red: RED,
    wall: WALL,
    erase: EMPTY,
  }[tool];
  return withBoard(sketch, filled(tool === "red" ? without(board, RED) : board, inside, label));
}

/** Pieces that no longer fit go whole. */
export function resized(sketch: Sketch, [rows, cols]: Spot): Sketch {
  const cut = filled(sketch.board, ([row, col]) => row >= rows || col >= cols, EMPTY);
  return withBoard(
    sketch,
    drawn([rows, cols], (spot) => at(cut, spot) ?? EMPTY),
  );
}

/** A drawing that the engine refuses, in one colour. */
export function plain({ board, goal }: Sketch): GridBoard {
  const labels = board.flat();
  const square = (label: string): Square =>
    isPiece(label)
      ? { kind: "piece", id: labels.indexOf(label), label, paint: "#8fb8de" }
      : { kind: label === WALL ? "wall" : "empty" };
  const squares = (cells: Cells): Square[][] => cells.map((row) => row.map(square));
  return { squares: squares(board), goal: squares(goal), picked: null, next: null, focus: [0, 0] };
}
