// From a pointer and keys to cells of a board.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Spot } from "../engine/types";
import { same } from "./cells";

export const ARROWS: Record<string, { letter: string; step: Spot }> = {
  ArrowUp: { letter: "U", step: [-1, 0] },
  ArrowDown: { letter: "D", step: [1, 0] },
  ArrowLeft: { letter: "L", step: [0, -1] },
  ArrowRight: { letter: "R", step: [0, 1] },
};

export function within([rows, cols]: Spot, [row, col]: Spot): Spot {
  const clamp = (value: number, end: number): number =>
    Math.min(Math.max(Math.floor(value), 0), end - 1);
  return [clamp(row, rows), clamp(col, cols)];
}

interface Gestures {
  /** The pointer has come to another cell. */
  onDrag: (from: Spot, to: Spot) => void;
  /** On the same cell that is a tap, unless it `wandered` on the way. */
  onRelease: (from: Spot, to: Spot, wandered: boolean) => void;
  onCancel: () => void;
}

/** Handlers for an element that holds a board of `size`. */
export function usePointer(size: Spot, on: Gestures): JSX.HTMLAttributes<HTMLDivElement> {
  const held = useRef<{ pointer: number; from: Spot; to: Spot; wandered: boolean }>();
  const spot = ({
    currentTarget,
    clientX,
    clientY,
  }: JSX.TargetedPointerEvent<HTMLDivElement>): Spot => {
    const { top, left, width } = (
      currentTarget.querySelector("svg") ?? currentTarget
    ).getBoundingClientRect();
    const cell = width / size[1];
    return within(size, [(clientY - top) / cell, (clientX - left) / cell]);
  };
  return {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      held.current = {
        pointer: event.pointerId,
        from: spot(event),
        to: spot(event),
        wandered: false,
      };
    },
    onPointerMove(event) {
      const drag = held.current;
      if (drag?.pointer !== event.pointerId || same(drag.to, spot(event))) return;
      [drag.to, drag.wandered] = [spot(event), true];
      on.onDrag(drag.from, drag.to);
    },
    onPointerUp(event) {
      const drag = held.current;
      if (drag?.pointer !== event.pointerId) return;
      held.current = undefined;
      on.onRelease(drag.from, spot(event), drag.wandered);
    },
    onPointerCancel() {
      held.current = undefined;
      on.onCancel();
    },
  };
}
