// Changes to a board whose pieces each have a cell of their own.

import { ask } from "../engine/client";
import { gridOf } from "../engine/positions";
import type { Patch, Spot } from "../engine/types";
import { type Change, edited, type Manner, perform } from "../state/actions";
import { keysOf, randomSeed, rootOf } from "../state/link";
import { at, type Cells, cellsOf, drawn, EMPTY, sizeOf, spots, swapped, written } from "./cells";

/** Makes a random position that can be solved. */
export function shuffle(manner: Manner = { slow: "shuffle" }): void {
  void perform(
    async (link, watch) => edited(link, await ask("shuffle", [link, randomSeed()], watch)),
    manner,
  );
}

export function withCells(link: string, cells: Cells): Promise<string> {
  // Without its size, a single row of tiles could be read as a square.
  const size = rootOf(link) === "/tiles" ? sizeOf(cells).join("x") : "";
  return edited(link, { size, board: written(cells) });
}

export async function cellsIn(link: string): Promise<Cells> {
  return cellsOf((await gridOf(link)).board.squares);
}

export function swapping(a: string, b: string): Change {
  return async (link) => {
    const cells = await cellsIn(link);
    const find = (label: string): Spot =>
      spots(cells).find((it) => at(cells, it) === label) ?? [0, 0];
    return withCells(link, swapped(cells, find(a), find(b)));
  };
}

/** `cells` on a board with the tiles of `goal`. Those that have no place make way for the new ones. */
function refitted(cells: Cells, goal: Cells): Cells {
  const spare = goal.flat();
  const take = (label = ""): string =>
    (spare.includes(label) && spare.splice(spare.indexOf(label), 1)[0]) || "";
  const kept = drawn(sizeOf(goal), (spot) => take(at(cells, spot)));
  return kept.map((row) => row.map((label) => label || (spare.shift() ?? EMPTY)));
}

/** `cells` with each tile named as the one that has its rank in the new goal. */
function renamed(cells: Cells, before: Cells, after: Cells): Cells {
  const [old = [], names = []] = [before, after].map((it) =>
    it.flat().filter((label) => label !== EMPTY),
  );
  const rename = (label: string): string => {
    const rank = old.indexOf(label);
    return rank < 0 ? label : ((old[rank] = ""), names[rank] ?? label);
  };
  return cells.map((row) => row.map(rename));
}

/** Sets the size or the goal of tiles by the first of `rules` that is valid, and keeps what still fits. */
export function withTileRules(...rules: [Patch, ...Patch[]]): Change {
  return async (link) => {
    const [first, ...others] = rules;
    const anew = (patch: Patch): Patch => ({ config: "", board: "", ...patch });
    const solved = await edited(link, anew(first), ...others.map(anew));
    const { squares, goal } = (await gridOf(link)).board;
    const [cells, before, after] = [cellsOf(squares), cellsOf(goal ?? []), await cellsIn(solved)];
    const isResized = String(sizeOf(cells)) !== String(sizeOf(after));
    // A game begins anew, and a board that nobody has touched stays solved.
    if (isResized && (!keysOf(link).board || link.startsWith("/tiles/play"))) return solved;
    const hasSameTiles = String(before.flat().sort()) === String(after.flat().sort());
    const kept = isResized || hasSameTiles ? cells : renamed(cells, before, after);
    return withCells(solved, refitted(kept, after));
  };
}
