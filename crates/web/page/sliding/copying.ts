// Copying a toy, a cell at a time.

import type { Spot } from "../engine/types";
import { type Change, refuse } from "../state/actions";
import { lasting } from "../state/memory";
import { at, type Cells, EMPTY, same, spots, swapped, WALL, written } from "./cells";
import { cellsIn, withCells } from "./edits";

const MAX_REMEMBERED = 50;
const GAPS = ["_", "0", "gap"];

export interface Progress {
  cursor: Spot;
  /** The cells that are copied. */
  done: Spot[];
}

const START: Progress = { cursor: [0, 0], done: [] };
/** The progress on the latest boards, so that Undo and Back bring it back too. */
const history = lasting<[board: string, progress: Progress][]>("copying", []);

export function openCells(cells: Cells): Spot[] {
  return spots(cells).filter((spot) => at(cells, spot) !== WALL);
}

function progressOn(cells: Cells): Progress {
  const text = written(cells);
  const known = history.get().findLast(([board]) => board === text);
  return known?.[1] ?? { ...START, cursor: openCells(cells)[0] ?? START.cursor };
}

export function useProgress(cells: Cells): Progress {
  history.use();
  return progressOn(cells);
}

function remember(cells: Cells, progress: Progress): void {
  const text = written(cells);
  const others = history.get().filter(([board]) => board !== text);
  history.set([...others.slice(-MAX_REMEMBERED), [text, progress]]);
}

export function moveCursor(cells: Cells, cursor: Spot): void {
  if (at(cells, cursor) !== WALL) remember(cells, { ...progressOn(cells), cursor });
}

/** Brings a tile with `label` to the cursor, if possible from a cell that is not yet copied. */
function put(cells: Cells, { cursor, done }: Progress, label: string): [Cells, Progress] {
  const [open, copied] = [openCells(cells), new Set(done.map(String))];
  const all = [cursor, ...open].filter((spot) => at(cells, spot) === label);
  const from = all.find((it) => same(it, cursor) || !copied.has(String(it))) ?? all[0] ?? cursor;
  const next = open[(open.findIndex((it) => same(it, cursor)) + 1) % open.length] ?? cursor;
  const kept = done.filter((it) => !same(it, from) && !same(it, cursor));
  return [swapped(cells, cursor, from), { cursor: next, done: [...kept, cursor] }];
}

function copying(alter: (cells: Cells) => [Cells, Progress]): Change {
  return async (link) => {
    const [cells, progress] = alter(await cellsIn(link));
    remember(cells, progress);
    return withCells(link, cells);
  };
}

export function putting(label: string): Change {
  return copying((cells) => put(cells, progressOn(cells), label));
}

export function exchanging(a: Spot, b: Spot): Change {
  return copying((cells) => {
    const isOpen = at(cells, a) !== WALL && at(cells, b) !== WALL;
    return [isOpen ? swapped(cells, a, b) : cells, progressOn(cells)];
  });
}

/** The tiles that `text` names in turn. Its last word may be only the start of one. */
function typedTiles(tiles: string[], text: string): string[] {
  const words = text.split(/[\s,;/|]+/);
  const areShort = tiles.every((tile) => [...tile].length === 1);
  const names = areShort ? words.flatMap((word) => (word === "gap" ? word : [...word])) : words;
  const left = [...tiles];
  return names.flatMap((name, index) => {
    if (name === "" || name === WALL) return [];
    const spellings = [name, name.toUpperCase(), name.toLowerCase(), GAPS.includes(name) && EMPTY];
    const tile = spellings.find((it) => it && tiles.includes(it)) || name;
    if (left.includes(tile)) return left.splice(left.indexOf(tile), 1);
    const isStart = [...left, "gap"].some((it) => it.toLowerCase().startsWith(name.toLowerCase()));
    if (isStart && index === names.length - 1) return [];
    const shown = tile === EMPTY ? "The gap" : name;
    return refuse(
      tiles.includes(tile) ? `${shown} is typed too often.` : `There is no tile ${name}.`,
    );
  });
}

/** Copies the tiles that `text` names, from the first cell on. */
export function typing(text: string): Change {
  return copying((cells) => {
    const open = openCells(cells);
    const tiles = typedTiles(
      open.map((spot) => at(cells, spot) ?? EMPTY),
      text,
    );
    const start: [Cells, Progress] = [cells, { ...START, cursor: open[0] ?? START.cursor }];
    return tiles.reduce(([cells, progress], tile) => put(cells, progress, tile), start);
  });
}
