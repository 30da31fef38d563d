// Taps in a guess.

import type { ComponentChildren, JSX } from "preact";
import type { PegBoard } from "../engine/types";
import { range } from "../ui/words";
import { initials, nameOf, Peg } from "./pegs";

/** The pegs so far, and the place that the next goes to. */
export interface Draft {
  pegs: (number | null)[];
  place: number;
}

export const EMPTY: Draft = { pegs: [], place: 0 };

export function draftOf(pegs: number[]): Draft {
  return { pegs, place: 0 };
}

/** The guess, once every place is filled. */
export function guessOf(board: PegBoard, { pegs }: Draft): number[] | undefined {
  const guess = range(board.length).flatMap((place) => pegs[place] ?? []);
  return guess.length === board.length ? guess : undefined;
}

interface Props {
  board: PegBoard;
  draft: Draft;
  onChange: (draft: Draft) => void;
  onEnter: () => void;
  children: ComponentChildren;
}

export function Entry({ board, draft, onChange, onEnter, children }: Props): JSX.Element {
  const { colours, length } = board;
  const pegs = range(length).map((place) => draft.pegs[place] ?? null);
  const put = (peg: number): void =>
    onChange({ pegs: pegs.with(draft.place, peg), place: (draft.place + 1) % length });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const peg = colours.findIndex((colour) => initials(colours, colour).toLowerCase() === key);
    const before = (draft.place + length - 1) % length;
    if (peg >= 0) put(peg);
    else if (key === "backspace") onChange({ pegs: pegs.with(before, null), place: before });
    else if (key === "enter" && event.target === event.currentTarget) onEnter();
    else return;
    event.preventDefault();
  }

  return (
    <div class="entry">
      <div
        class="guess"
        role="group"
        aria-label="Guess: type its letters"
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div class="slots">
          {pegs.map((peg, place) => (
            <button
              key={place}
              class="bare"
              aria-label={`Place ${place + 1}: ${nameOf(peg === null ? undefined : colours[peg])}`}
              aria-current={place === draft.place}
              onClick={() => onChange({ pegs, place })}
            >
              <Peg colours={colours} peg={peg} />
            </button>
          ))}
        </div>
        <div class="palette" role="group" aria-label="Colours to choose from">
          {colours.map((colour, peg) => (
            <button key={peg} class="bare" aria-label={nameOf(colour)} onClick={() => put(peg)}>
              <Peg colours={colours} peg={peg} />
            </button>
          ))}
        </div>
      </div>
      {children}
    </div>
  );
}
