// A board to edit. A drag, or Enter on one cell and again on another, is a gesture between them.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Spot } from "../engine/types";
import { Board, type BoardProps } from "./Board";
import { at, labelOf, placeOf, sizeOf } from "./cells";
import { ARROWS, usePointer, within } from "./gestures";

interface Props extends BoardProps {
  cursor: Spot;
  onCursor: (cursor: Spot) => void;
  onGesture: (from: Spot, to: Spot) => void;
  /** Whether a gesture covers the rectangle between its ends. */
  spans?: boolean;
}

export function Canvas({ cursor, onCursor, onGesture, spans, ...drawing }: Props): JSX.Element {
  const { squares } = drawing.board;
  const size = sizeOf(squares);
  const [from, setFrom] = useState<Spot>();
  const to = within(size, cursor);

  function finish(from: Spot, to: Spot): void {
    setFrom(undefined);
    onCursor(to);
    onGesture(from, to);
  }

  const pointer = usePointer(size, {
    onDrag(from, to) {
      setFrom(from);
      onCursor(to);
    },
    onRelease: finish,
    onCancel: () => setFrom(undefined),
  });

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key]?.step;
    if (event.altKey) return;
    if (step) onCursor(within(size, [to[0] + step[0], to[1] + step[1]]));
    else if (event.key === "Escape") setFrom(undefined);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (from) finish(from, to);
    else setFrom(to);
    event.preventDefault();
  }

  const frame = (a: Spot, b: Spot, kind: string): JSX.Element => (
    <rect
      class={kind}
      x={Math.min(a[1], b[1])}
      y={Math.min(a[0], b[0])}
      width={Math.abs(a[1] - b[1]) + 1}
      height={Math.abs(a[0] - b[0]) + 1}
      rx={0.16}
    />
  );
  const square = at(squares, to);
  return (
    <div
      {...pointer}
      class={spans ? "hands spans" : "hands"}
      role="application"
      aria-label="Edit the board: arrows move, and Enter starts and ends a drag"
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <Board {...drawing}>
        {from && frame(from, spans ? to : from, "held")}
        {frame(to, to, "cursor")}
      </Board>
      <span class="unseen" aria-live="polite">
        {placeOf(to)}: {square?.kind === "piece" ? labelOf(square) : square?.kind}
        {from && `, dragging from ${placeOf(from)}`}
      </span>
    </div>
  );
}
