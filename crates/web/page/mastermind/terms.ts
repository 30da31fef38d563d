// What things are called. A lock has digits, which are in place or misplaced.

import type { Peg, PegBoard, PegRow } from "../engine/types";

export type Answer = Pick<PegRow, "black" | "white">;

export function isLock({ colours }: PegBoard): boolean {
  return colours.every(({ symbol }) => /^\d$/.test(symbol));
}

export function termsOf(board: PegBoard): Record<"peg" | "colour" | "black" | "white", string> {
  return isLock(board)
    ? { peg: "digit", colour: "digit", black: "in place", white: "misplaced" }
    : { peg: "peg", colour: "colour", black: "black", white: "white" };
}

/** It stays the same when the other colours change. */
export function nameOf(colour: Peg | undefined): string {
  return colour?.name ?? colour?.symbol ?? "empty";
}

export function answerOf(board: PegBoard, { black, white }: Answer): string {
  const terms = termsOf(board);
  return `${black} ${terms.black}${board.has_whites ? `, ${white} ${terms.white}` : ""}`;
}

/** One of the engine's messages, with its answers in the terms of `board`. */
export function reworded(board: PegBoard, message: string): string {
  const terms = termsOf(board);
  return message.replace(/(?<=\d )(black|white)\b/g, (word) => terms[word as keyof Answer]);
}
