// Boards as rows of labels, which is how a link holds them and how the editors change them.

import type { Spot, Square } from "../engine/types";
import { range } from "../ui/words";

export type Cells = string[][];

export const EMPTY = ".";
export const WALL = "#";

export function labelOf(square: Square): string {
  return "label" in square ? square.label : square.kind === "wall" ? WALL : EMPTY;
}

export function cellsOf(squares: Square[][]): Cells {
  return squares.map((row) => row.map(labelOf));
}

export function written(cells: Cells): string {
  return cells.map((row) => row.join(" ")).join("/");
}

export function sizeOf(grid: unknown[][]): Spot {
  return [grid.length, grid[0]?.length ?? 0];
}

export function at<T>(grid: T[][], [row, col]: Spot): T | undefined {
  return grid[row]?.[col];
}

export function same(a: Spot, b: Spot): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** In reading order. */
export function spots(grid: unknown[][]): Spot[] {
  return grid.flatMap((cells, row) => cells.map((_, col): Spot => [row, col]));
}

export function drawn([rows, cols]: Spot, label: (spot: Spot) => string): Cells {
  return range(rows).map((row) => range(cols).map((col) => label([row, col])));
}

export function swapped(cells: Cells, a: Spot, b: Spot): Cells {
  return drawn(
    sizeOf(cells),
    (spot) => at(cells, same(spot, a) ? b : same(spot, b) ? a : spot) ?? EMPTY,
  );
}

export function placeOf([row, col]: Spot): string {
  return `row ${row + 1}, column ${col + 1}`;
}

/** The cell of a board of `size` that is nearest to a point. */
export function within([rows, cols]: Spot, [row, col]: Spot): Spot {
  const clamp = (value: number, end: number): number =>
    Math.min(Math.max(Math.floor(value), 0), end - 1);
  return [clamp(row, rows), clamp(col, cols)];
}

/** Where a pointer is on the board that its element holds, in cells, and the pixels of a cell. */
export function pointOf(event: PointerEvent, [, cols]: Spot): { point: Spot; cell: number } {
  const element = event.currentTarget as Element;
  const { top, left, width } = (element.querySelector("svg") ?? element).getBoundingClientRect();
  const cell = width / cols;
  return { point: [(event.clientY - top) / cell, (event.clientX - left) / cell], cell };
}
