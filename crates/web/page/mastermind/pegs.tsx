// Pegs, codes and answers. Each has letters or a shape, so colour is never the only signal.

import type { ComponentChildren, JSX } from "preact";
import type { PegBoard } from "../engine/types";
import { ink, range } from "../ui/words";
import { type Answer, answerOf, isLock, nameOf } from "./terms";

/** Past this many pegs, an answer is clearer as two numbers. */
const MAX_MARKS = 6;

/** The width of a peg over its height. Where colours go by name, the longest name fits. */
export function widthOf({ colours }: PegBoard): number {
  const words = colours.filter(({ symbol }) => /^[\p{L}\p{N}-]+$/u.test(symbol));
  return Math.max(1, ...words.map(({ symbol }) => 0.3 + 0.29 * symbol.length));
}

export function Peg({ board, peg }: { board: PegBoard; peg: number | null }): JSX.Element {
  const colour = peg === null ? undefined : board.colours[peg];
  const [width, isDigit] = [widthOf(board), isLock(board)];
  const paint = colour && !isDigit && { backgroundColor: colour.paint, color: ink(colour.paint) };
  return (
    <span
      class={`peg ${isDigit ? "digit" : width > 1 ? "named" : ""} ${colour ? "" : "hole"}`}
      style={{ ...paint, "--width": width }}
      aria-hidden="true"
    >
      {colour?.symbol}
    </span>
  );
}

export function Code({ board, pegs }: { board: PegBoard; pegs: (number | null)[] }): JSX.Element {
  const names = pegs.map((peg) => (peg === null ? "unknown" : nameOf(board.colours[peg])));
  return (
    <span class="code" role="img" aria-label={names.join(", ")}>
      {pegs.map((peg, place) => (
        <Peg key={place} board={board} peg={peg} />
      ))}
    </span>
  );
}

export function Marks({ board, row }: { board: PegBoard; row: Answer }): JSX.Element {
  const mark = (place: number): string =>
    place < row.black ? "black" : place < row.black + row.white ? "white" : "none";
  return (
    <span class="marks" role="img" aria-label={answerOf(board, row)}>
      {board.length <= MAX_MARKS ? (
        range(board.length).map((place) => <i key={place} class={mark(place)} />)
      ) : (
        <>
          <i class="black" /> {row.black} {board.has_whites && <i class="white" />}{" "}
          {board.has_whites && row.white}
        </>
      )}
    </span>
  );
}

export function Legend({ board }: { board: PegBoard }): JSX.Element {
  const thing = isLock(board) ? "digit" : "colour";
  return (
    <p class="legend">
      <span>
        <i class="black" /> right {thing}, right place
      </span>
      {board.has_whites && (
        <span>
          <i class="white" /> right {thing}, wrong place
        </span>
      )}
    </p>
  );
}

interface RowProps {
  index: number;
  isCurrent?: boolean;
  under?: ComponentChildren;
  children: ComponentChildren;
}

export function Row({ index, isCurrent, under, children }: RowProps): JSX.Element {
  return (
    <li aria-current={isCurrent}>
      <div class="row">
        <span class="number">{index + 1}</span>
        {children}
      </div>
      {under}
    </li>
  );
}

/** A guess that has its answer. */
export function Played({ board, index }: { board: PegBoard; index: number }): JSX.Element | null {
  const row = board.rows[index];
  if (!row) return null;
  return (
    <>
      <Code board={board} pegs={row.guess} />
      <Marks board={board} row={row} />
    </>
  );
}

export function Rows({ board }: { board: PegBoard }): JSX.Element {
  return (
    <ol class="rows" aria-label="Rows">
      {board.rows.map((_, index) => (
        <Row key={index} index={index}>
          <Played board={board} index={index} />
        </Row>
      ))}
    </ol>
  );
}
