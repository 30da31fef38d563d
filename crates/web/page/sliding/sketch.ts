// Drawing a layout of blocks. Whether the drawing is a puzzle is for the engine to say.

import type { GridBoard, Spot, Square } from "../engine/types";
import { refuse } from "../state/actions";
import { at, type Cells, drawn, EMPTY, same, sizeOf, spots, WALL } from "./cells";

export interface Sketch {
  board: Cells;
  goal: Cells;
}

export type Tool = "piece" | "red" | "move" | "wall" | "goal" | "erase";

export const RED = "X";
/** Rush Hour gives a meaning to A, X, o and x. */
const NAMES = [..."BCDEFGHIJKLMNPQRSTUVWYZabcdefghijkmnpqrstuvwyz"];

function freshName(board: Cells): string {
  const used = new Set(board.flat());
  const names = [...NAMES, ...board.flat().map((_, index) => `p${index}`)];
  return names.find((name) => !used.has(name)) ?? "";
}

export const isPiece = (label: string | undefined): label is string =>
  ![undefined, EMPTY, WALL].includes(label);

function placesOf(cells: Cells, label: string): Spot[] {
  return spots(cells).filter((spot) => at(cells, spot) === label);
}

/** `places`, moved as far as from `from` to `to`. */
function shifted(places: Spot[], from: Spot = [0, 0], to: Spot = [0, 0]): Spot[] {
  return places.map(([row, col]) => [row - from[0] + to[0], col - from[1] + to[1]]);
}

const covering = (places: Spot[]) => (spot: Spot) => places.some((it) => same(it, spot));

/** Each piece keeps its goal while that fits the board. If its shape changes, so does its goal's. */
function withBoard({ board: before, goal }: Sketch, board: Cells): Sketch {
  let kept = drawn(sizeOf(board), () => EMPTY);
  for (const label of new Set(goal.flat().filter(isPiece))) {
    const [old = [], now = [], wanted = []] = [before, board, goal].map((it) =>
      placesOf(it, label),
    );
    const isAlike = String(shifted(old, old[0])) === String(shifted(now, now[0]));
    const places = isAlike ? wanted : shifted(now, old[0], wanted[0]);
    const isFree = (spot: Spot): boolean => at(kept, spot) === EMPTY && at(board, spot) !== WALL;
    if (places.every(isFree)) kept = filled(kept, covering(places), label);
  }
  return { board, goal: kept };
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

/** Where the piece on `from` would lie if that cell of it were on `to`. */
function carried(board: Cells, from: Spot, to: Spot): Spot[] {
  const places = shifted(placesOf(board, at(board, from) ?? EMPTY), from, to);
  if (places.some((spot) => (at(board, spot) ?? WALL) === WALL)) refuse("It does not fit there.");
  return places;
}

/** Takes a piece to where it must end. A tap on that place takes it out of the goal. */
function aimed({ board, goal }: Sketch, from: Spot, to: Spot): Cells {
  const [label, wanted] = [at(board, from), at(goal, from)];
  if (same(from, to) && isPiece(wanted)) return without(goal, wanted);
  if (!isPiece(label)) return goal;
  return filled(without(goal, label), covering(carried(board, from, to)), label);
}

function moved(board: Cells, from: Spot, to: Spot): Cells {
  const label = at(board, from);
  if (!isPiece(label)) return board;
  const [places, others] = [carried(board, from, to), without(board, label)];
  if (places.some((spot) => at(others, spot) !== EMPTY)) refuse("Another piece is in the way.");
  return filled(others, covering(places), label);
}

function checkCar(tool: Tool, from: Spot, to: Spot): void {
  const [down, across] = [Math.abs(from[0] - to[0]), Math.abs(from[1] - to[1])];
  if (down * across > 0 || ![1, 2].includes(down + across)) {
    refuse("A car is two or three cells in a line.");
  }
  if (tool === "red" && down > 0) refuse("The red car must point at the exit, on the right.");
}

/** With `hasCars`, pieces are those of Rush Hour. */
export function sketched(
  sketch: Sketch,
  tool: Tool,
  [from, to]: [Spot, Spot],
  hasCars: boolean,
): Sketch {
  const { board } = sketch;
  if (tool === "goal") return { board, goal: aimed(withBoard(sketch, board), from, to) };
  if (tool === "move") return withBoard(sketch, moved(board, from, to));
  if (hasCars && (tool === "piece" || tool === "red")) checkCar(tool, from, to);
  const inside = ([row, col]: Spot): boolean =>
    (row - from[0]) * (row - to[0]) <= 0 && (col - from[1]) * (col - to[1]) <= 0;
  const first = at(board, from);
  const label = {
    piece: isPiece(first) && !hasCars ? first : freshName(board),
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
