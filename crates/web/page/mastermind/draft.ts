// The row that is being filled in, by taps or by keys.

import { useRef } from "preact/hooks";
import type { PegBoard } from "../engine/types";
import type { Store } from "../state/store";
import { range } from "../ui/words";
import { nameOf } from "./terms";

/** The colours so far by their names, which outlast a change of the rules, and the next place. */
export interface Draft {
  names: (string | null)[];
  place: number;
}

export const EMPTY: Draft = { names: [], place: 0 };

export interface Entry {
  board: PegBoard;
  pegs: (number | null)[];
  /** Past the last one, once the row is full. */
  place: number;
  /** The guess as it stands, even before a redraw, if every place is filled. */
  guess: () => number[] | undefined;
  select: (place: number) => void;
  put: (peg: number) => void;
  erase: () => void;
  /** Tells whether the key is part of a guess. */
  press: (key: string) => boolean;
}

export function draftOf({ colours }: PegBoard, pegs: number[]): Draft {
  return { names: pegs.map((peg) => nameOf(colours[peg])), place: pegs.length };
}

/**
 * The colours that `text` spells, each by as much of its word as tells it from the others, or more.
 * Its end may be a word that is not yet clear.
 */
function spelled(words: string[], text: string): number[] | undefined {
  for (let end = 1; end <= text.length; end++) {
    const start = text.slice(0, end);
    const fitting = words.filter((word) => word.startsWith(start));
    if (fitting.length === 0) return undefined;
    const peg = words.indexOf(fitting.length === 1 ? (fitting[0] ?? "") : start);
    const rest = peg < 0 ? undefined : spelled(words, text.slice(end));
    if (rest) return [peg, ...rest];
  }
  return [];
}

export function useEntry<T extends Draft>(board: PegBoard, store: Store<T>): Entry {
  const { colours, length } = board;
  /** The letters typed in one run, the draft before them, and the draft that they made. */
  const run = useRef<{ text: string; from: T; to: T }>();

  function read({ names, place }: Draft): Pick<Entry, "pegs" | "place"> {
    const numbers = range(length).map((at) => colours.findIndex((it) => nameOf(it) === names[at]));
    const gap = numbers.indexOf(-1);
    const pegs = numbers.map((peg) => (peg < 0 ? null : peg));
    return { pegs, place: place < length ? place : gap < 0 ? length : gap };
  }

  function withPeg(draft: T, peg: number): T {
    const { pegs, place } = read(draft);
    if (place === length) return draft;
    const names = pegs.with(place, peg).map((it) => (it === null ? null : nameOf(colours[it])));
    const gap = names.indexOf(null, place);
    return { ...draft, names, place: gap < 0 ? length : gap };
  }

  function erase(): void {
    const draft = store.get();
    const { pegs, place } = read(draft);
    const last = (pegs[place] ?? null) === null ? Math.max(place - 1, 0) : place;
    store.set({
      ...draft,
      names: draft.names.map((it, at) => (at === last ? null : it)),
      place: last,
    });
  }

  function type(letter: string): boolean {
    const words = colours.map(({ symbol }) => symbol.toLowerCase());
    const fresh = { text: "", from: store.get() };
    for (const { text, from } of [run.current?.to === store.get() ? run.current : fresh, fresh]) {
      const pegs = spelled(words, text + letter);
      if (!pegs) continue;
      run.current = { text: text + letter, from, to: pegs.reduce(withPeg, from) };
      store.set(run.current.to);
      return true;
    }
    return false;
  }

  function press(key: string): boolean {
    if (key === "backspace") erase();
    else if (key === " " || key === ",") run.current = undefined;
    else return [...key].length === 1 && type(key);
    return true;
  }

  return {
    board,
    ...read(store.use()),
    guess() {
      const pegs = read(store.get()).pegs.filter((peg) => peg !== null);
      return pegs.length === length ? pegs : undefined;
    },
    select: (place) => store.set({ ...store.get(), place }),
    put: (peg) => store.set(withPeg(store.get(), peg)),
    erase,
    press,
  };
}
