// The rows of a game, as a link holds them.

import { pegsOf } from "../engine/positions";
import type { Patch, PegPosition, PegRow } from "../engine/types";
import { type Change, edited } from "../state/actions";
import { keysOf, pathOf, randomSeed } from "../state/link";
import { nameOf } from "./terms";

export type Clue = Pick<PegRow, "guess" | "black" | "white">;

export function codeText({ board, gap }: PegPosition, pegs: number[]): string {
  return pegs.map((peg) => board.colours[peg]?.symbol).join(gap);
}

function written(position: PegPosition, rows: Clue[]): string {
  const row = ({ guess, black, white }: Clue): string =>
    [codeText(position, guess), black, ...(position.board.has_whites ? [white] : [])].join(" ");
  return rows.map(row).join(",");
}

export function withRows(alter: (rows: Clue[]) => Clue[]): Change {
  return async (link) => {
    const position = await pegsOf(link);
    return edited(link, { rows: written(position, alter(position.board.rows)) });
  };
}

/** The rows of `before` that mean the same under the rules of `after`. */
function surviving({ board: before }: PegPosition, { board: after }: PegPosition): Clue[] {
  if (before.length !== after.length || (after.has_whites && !before.has_whites)) return [];
  const numbers = before.colours.map((old) => {
    const namesake = after.colours.findIndex((it) => nameOf(it) === nameOf(old));
    const isAlike = (it: typeof old): boolean => it.symbol === old.symbol && !(it.name && old.name);
    return namesake >= 0 ? namesake : after.colours.findIndex(isAlike);
  });
  return before.rows
    .map((row) => ({ ...row, guess: row.guess.map((peg) => numbers[peg] ?? -1) }))
    .filter(({ guess }) => !guess.includes(-1));
}

/** Changes the rules, and keeps the rows that are still valid. A game gets a new secret. */
export function withRules(patch: Patch | ((position: PegPosition) => Patch)): Change {
  return async (link) => {
    const before = await pegsOf(link);
    const seed = pathOf(link).endsWith("/play") ? String(randomSeed()) : keysOf(link).seed;
    const rules = typeof patch === "function" ? patch(before) : patch;
    const empty = await edited(link, { ...rules, rows: "", seed });
    const after = await pegsOf(empty);
    return edited(empty, { rows: written(after, surviving(before, after)) });
  };
}
