// A board to edit. A gesture goes from one cell to another: a drag, two taps, or Enter on each.
// A finger that moves up or down at once scrolls the page; one that rests first drags.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Spot } from "../engine/types";
import { ARROWS } from "../ui/keys";
import { Board, type BoardProps } from "./Board";
import { at, labelOf, placeOf, pointOf, same, sizeOf, within } from "./cells";

const REST_MILLISECONDS = 350;

interface Props extends BoardProps {
  cursor: Spot;
  onCursor: (cursor: Spot) => void;
  /** The first cell of the gesture that is under way. */
  anchor?: Spot;
  onAnchor: (anchor?: Spot) => void;
  onGesture: (from: Spot, to: Spot) => void;
  /** Whether a tap on a cell is a whole gesture. */
  isWhole: (tapped: Spot) => boolean;
  /** Whether a gesture covers the rectangle between its ends. */
  spans?: boolean;
  children?: ComponentChildren;
}

export function Canvas(props: Props): JSX.Element {
  const { cursor, onCursor, anchor, onAnchor, onGesture, isWhole, spans, children, ...drawing } =
    props;
  const { squares } = drawing.board;
  const size = sizeOf(squares);
  const to = within(size, cursor);
  const held = useRef<{ from: Spot; since: number; hasLeft: boolean; mayScroll?: boolean }>();
  const spotOf = (event: PointerEvent): Spot => within(size, pointOf(event, size).point);

  function finish(from: Spot, to: Spot): void {
    onAnchor(undefined);
    onCursor(to);
    onGesture(from, to);
  }

  const pointer: JSX.HTMLAttributes<HTMLDivElement> = {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      held.current = { from: spotOf(event), since: event.timeStamp, hasLeft: false };
    },
    onTouchMove(event) {
      if (!held.current) return;
      held.current.mayScroll ??= event.timeStamp - held.current.since < REST_MILLISECONDS;
      if (!held.current.mayScroll && event.cancelable) event.preventDefault();
    },
    onPointerMove(event) {
      const [drag, spot] = [held.current, spotOf(event)];
      if (!drag || !event.isPrimary || (!drag.hasLeft && same(drag.from, spot))) return;
      drag.hasLeft = true;
      onAnchor(drag.from);
      onCursor(spot);
    },
    onPointerUp(event) {
      const [drag, spot] = [held.current, spotOf(event)];
      if (!drag || !event.isPrimary) return;
      held.current = undefined;
      if (drag.hasLeft || (isWhole(spot) && !anchor)) return finish(drag.from, spot);
      if (anchor) return finish(anchor, spot);
      onCursor(spot);
      onAnchor(spot);
    },
    onPointerCancel() {
      if (held.current?.hasLeft) onAnchor(undefined);
      held.current = undefined;
    },
    onContextMenu: (event) => event.preventDefault(),
  };

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key.toLowerCase()]?.step;
    if (event.altKey) return;
    if (step) onCursor(within(size, [to[0] + step[0], to[1] + step[1]]));
    else if (event.key === "Escape") onAnchor(undefined);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (anchor) finish(anchor, to);
    else onAnchor(to);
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
      class={spans === undefined ? "hands canvas" : "hands canvas drawing"}
      role="application"
      aria-label="Edit the board: arrows move, and Enter starts and ends a drag"
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <Board {...drawing}>
        {children}
        {anchor && frame(anchor, spans ? to : anchor, "held")}
        {frame(to, to, "cursor")}
      </Board>
      <span class="unseen" aria-live="polite">
        {placeOf(to)}: {square?.kind === "piece" ? labelOf(square) : square?.kind}
        {anchor && `, dragging from ${placeOf(anchor)}`}
      </span>
    </div>
  );
}
