// Pegs, codes and answers. Each has letters or a shape, so colour is never the only signal.

import type { ComponentChildren, JSX } from "preact";
import type { Peg, PegBoard, PegRow } from "../engine/types";
import { ink, range } from "../ui/words";

/** Past this many pegs, an answer is clearer as two numbers. */
const MAX_MARKS = 6;

export function nameOf(colour: Peg | undefined): string {
  return colour?.name ?? colour?.symbol ?? "empty";
}

/** The fewest first letters that tell a colour's name from the others. */
export function initials(colours: Peg[], { symbol, name }: Peg): string {
  if (symbol !== name) return symbol;
  const starts = [...symbol].map((_, index, letters) => letters.slice(0, index + 1).join(""));
  const isOwn = (start: string): boolean =>
    colours.filter((it) => it.symbol.startsWith(start)).length === 1;
  return starts.find(isOwn) ?? symbol;
}

export function Peg({ colours, peg }: { colours: Peg[]; peg: number | null }): JSX.Element {
  const colour = peg === null ? undefined : colours[peg];
  if (!colour) return <span class="peg hole" aria-hidden="true" />;
  const text = initials(colours, colour);
  const style = { backgroundColor: colour.paint, color: ink(colour.paint) };
  return (
    <span
      class={text.length > 2 && colour.name ? "peg wordy" : "peg"}
      style={style}
      aria-hidden="true"
    >
      {text}
    </span>
  );
}

export function Code({ colours, pegs }: { colours: Peg[]; pegs: (number | null)[] }): JSX.Element {
  const names = pegs.map((peg) => (peg === null ? "unknown" : nameOf(colours[peg])));
  return (
    <span class="code" role="img" aria-label={names.join(", ")}>
      {pegs.map((peg, place) => (
        <Peg key={place} colours={colours} peg={peg} />
      ))}
    </span>
  );
}

type Answer = Pick<PegRow, "black" | "white">;

export function answerOf(board: PegBoard, { black, white }: Answer): string {
  return board.has_whites ? `${black} black, ${white} white` : `${black} black`;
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
  return (
    <p class="legend">
      <span>
        <i class="black" /> black: right, and in its place
      </span>
      {board.has_whites && (
        <span>
          <i class="white" /> white: right, but in another place
        </span>
      )}
    </p>
  );
}

interface RowsProps {
  board: PegBoard;
  /** What stands at the end of a row, and what under it. */
  beside?: (index: number) => ComponentChildren;
  under?: (index: number) => ComponentChildren;
}

export function Rows({ board, beside, under }: RowsProps): JSX.Element {
  return (
    <ol class="rows" aria-label="Rows">
      {board.rows.map((row, index) => (
        <li key={index}>
          <div class="row">
            <span class="number">{index + 1}</span>
            <Code colours={board.colours} pegs={row.guess} />
            <Marks board={board} row={row} />
            {beside?.(index)}
          </div>
          {under?.(index)}
        </li>
      ))}
    </ol>
  );
}
