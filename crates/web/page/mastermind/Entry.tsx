// The controls that fill in a row.

import type { JSX } from "preact";
import type { Entry } from "./draft";
import { Peg } from "./pegs";
import { nameOf, termsOf } from "./terms";

/** The row itself, which stands on the board. */
export function Slots({ entry }: { entry: Entry }): JSX.Element {
  const { board } = entry;
  return (
    <span class="code slots" role="group" aria-label="The row to fill">
      {entry.pegs.map((peg, place) => (
        <button
          key={place}
          class="bare"
          aria-label={`Place ${place + 1}: ${nameOf(peg === null ? undefined : board.colours[peg])}`}
          aria-current={place === entry.place}
          onClick={() => entry.select(place)}
        >
          <Peg board={board} peg={peg} />
        </button>
      ))}
    </span>
  );
}

export function Palette({ entry }: { entry: Entry }): JSX.Element {
  const { board } = entry;
  return (
    <div class="palette-room">
      <div
        class="palette"
        style={{ "--colours": board.colours.length }}
        role="group"
        aria-label={`The ${termsOf(board).colour}s to choose from`}
      >
        {board.colours.map((colour, peg) => (
          <button key={peg} class="bare" aria-label={nameOf(colour)} onClick={() => entry.put(peg)}>
            <Peg board={board} peg={peg} />
          </button>
        ))}
        <button class="bare erase" aria-label="Erase" onClick={entry.erase}>
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d="M7 4.5h11v11H7L2 10zM10 7.5l5 5m0-5l-5 5" />
          </svg>
        </button>
      </div>
    </div>
  );
}
