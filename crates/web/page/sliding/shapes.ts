// Pieces as SVG paths, a unit to a cell.

import type { Spot, Square } from "../engine/types";
import { at, spots } from "./cells";

const GAP = 0.045;
const RADIUS = 0.13;

export interface Piece {
  id: number;
  label: string;
  paint: string;
  /** Its first cell in reading order, and all its cells counted from that. */
  anchor: Spot;
  cells: Spot[];
}

export function piecesOf(squares: Square[][]): Piece[] {
  const pieces = new Map<number, Piece>();
  for (const [row, col] of spots(squares)) {
    const square = at(squares, [row, col]);
    if (square?.kind !== "piece") continue;
    const piece = pieces.get(square.id) ?? { ...square, anchor: [row, col], cells: [] };
    piece.cells.push([row - piece.anchor[0], col - piece.anchor[1]]);
    pieces.set(square.id, piece);
  }
  return [...pieces.values()];
}

function tester(cells: Spot[]): (row: number, col: number) => boolean {
  const known = new Set(cells.map(String));
  return (row, col) => known.has(`${row},${col}`);
}

function box(row: number, col: number, rows: number, cols: number): string {
  const [across, down] = [cols, rows].map((side) => side - 2 * (GAP + RADIUS));
  const turn = (x: number, y: number): string =>
    `a${RADIUS} ${RADIUS} 0 0 1 ${x * RADIUS} ${y * RADIUS}`;
  const start = `M${col + GAP + RADIUS} ${row + GAP}`;
  return `${start}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h-${across}${turn(-1, -1)}v-${down}${turn(1, -1)}z`;
}

/** Rounded boxes over each cell, pair and square of cells, which together fill any shape. */
export function body(cells: Spot[]): string {
  const has = tester(cells);
  const boxes = cells.flatMap(([row, col]) => {
    const [right, below] = [has(row, col + 1), has(row + 1, col)];
    if (right && below && has(row + 1, col + 1)) return box(row, col, 2, 2);
    return [box(row, col, 1, right ? 2 : 1), below ? box(row, col, 2, 1) : ""];
  });
  return boxes.join("");
}

export function outline(cells: Spot[]): string {
  const has = tester(cells);
  const edges = cells.flatMap(([row, col]) => [
    has(row - 1, col) ? "" : `M${col} ${row}h1`,
    has(row + 1, col) ? "" : `M${col} ${row + 1}h1`,
    has(row, col - 1) ? "" : `M${col} ${row}v1`,
    has(row, col + 1) ? "" : `M${col + 1} ${row}v1`,
  ]);
  return edges.join("");
}

/** Where a label goes: the middle of a rectangle, or else of the first cell. As x and y. */
export function middle(cells: Spot[]): [number, number] {
  const [rows, cols] = cells.at(-1) ?? [0, 0];
  const isBox =
    cells.length === (rows + 1) * (cols + 1) && cells.every(([, col]) => col >= 0 && col <= cols);
  return isBox ? [(cols + 1) / 2, (rows + 1) / 2] : [0.5, 0.5];
}

/** An arrow along `steps`, which starts clear of the label. */
export function arrow([x, y]: [number, number], steps: Spot[]): string {
  const [[down, right] = [0, 0], [lastDown, lastRight] = [0, 0]] = [steps[0], steps.at(-1)];
  const line = steps.map(([rows, cols], index) => {
    const part = index === 0 ? 0.64 : 1;
    return `l${cols * part} ${rows * part}`;
  });
  const [a, b] = [0.15 * (lastRight + lastDown), 0.15 * (lastRight - lastDown)];
  return `M${x + 0.36 * right} ${y + 0.36 * down}${line.join("")}m${-a} ${b}l${a} ${-b}l${-b} ${-a}`;
}
