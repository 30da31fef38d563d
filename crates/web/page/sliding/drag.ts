// Pieces in play follow the pointer, along the stretches that the engine allows.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask } from "../engine/client";
import type { Action, Pull, Spot } from "../engine/types";
import { perform } from "../state/actions";
import type { Game } from "../state/game";
import type { Dragged } from "./Board";
import { pointOf, same, within } from "./cells";

/** A finger that means to tap may stray this far, and it may not keep stiller than the second. */
const [TAP_PIXELS, STILL_PIXELS] = [10, 3];
/** The part of a cell after which a flick is a move. */
const FLICK = 0.2;

interface Grip {
  pointer: number;
  spot: Spot;
  /** Where it was taken, and how far it has come, in cells. */
  start: Spot;
  offset: Spot;
  /** The farthest that it has been, in pixels. */
  travel: number;
  pulls: Pull[];
}

const minus = (a: Spot, b: Spot): Spot => [a[0] - b[0], a[1] - b[1]];
const dot = (a: Spot, b: Spot): number => a[0] * b[0] + a[1] * b[1];
const isFirst = ({ from }: Pull): boolean => same(from, [0, 0]);

/** The point nearest to the pointer that the piece can reach, and how far along its stretch that is. */
function nearest({ pulls, offset }: Grip): { pull: Pull; part: number; point: Spot } | undefined {
  const points = pulls.map((pull) => {
    const way = minus(pull.to, pull.from);
    const part = Math.min(Math.max(dot(minus(offset, pull.from), way) / dot(way, way), 0), 1);
    const point: Spot = [pull.from[0] + part * way[0], pull.from[1] + part * way[1]];
    // Of stretches that lie on one another, the one that ends nearest is meant.
    const miss = Math.hypot(...minus(offset, point)) + Math.hypot(...minus(offset, pull.to)) / 1e3;
    return { pull, part, point, miss };
  });
  return points.sort((a, b) => a.miss - b.miss)[0];
}

function released(grip: Grip): Action | undefined {
  const { pulls, offset, travel } = grip;
  const isAgainstWall = pulls.filter(isFirst).every(({ to }) => dot(to, offset) <= 0);
  if (travel < (isAgainstWall ? STILL_PIXELS : TAP_PIXELS)) return { drag: [grip.spot, grip.spot] };
  const found = nearest(grip);
  if (!found) return undefined;
  const { pull, part, point } = found;
  const isThere = isFirst(pull) ? Math.hypot(...point) >= FLICK : part >= 0.5;
  const made = isThere ? pull : pulls.find(({ to }) => same(to, pull.from));
  return made && { type: made.line };
}

interface Drag {
  handlers: JSX.HTMLAttributes<HTMLDivElement>;
  dragged?: Dragged;
}

/** For an element that holds a board of `size`. */
export function useDrag(size: Spot, game: Game): Drag {
  const held = useRef<Grip>();
  const [dragged, setDragged] = useState<Dragged>();

  function show(): void {
    const found = held.current && nearest(held.current);
    setDragged(found && { ...found.pull, offset: found.point });
  }

  function follow(event: PointerEvent): Grip | undefined {
    const grip = held.current;
    if (grip?.pointer !== event.pointerId) return undefined;
    const { point, cell } = pointOf(event, size);
    grip.offset = minus(point, grip.start);
    grip.travel = Math.max(grip.travel, cell * Math.hypot(...grip.offset));
    show();
    return grip;
  }

  const handlers: Drag["handlers"] = {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const { point: start } = pointOf(event, size);
      const spot = within(size, start);
      const grip: Grip = {
        pointer: event.pointerId,
        spot,
        start,
        offset: [0, 0],
        travel: 0,
        pulls: [],
      };
      held.current = grip;
      void perform(async (link) => {
        grip.pulls = await ask("pulls", [link, ...spot]);
        show();
      });
    },
    // Else the browser takes a flick for a fling, and the next tap only for stopping it.
    onTouchStart: (event) => event.preventDefault(),
    onPointerMove: follow,
    onPointerUp(event) {
      const grip = follow(event);
      if (!grip) return;
      held.current = undefined;
      // The piece stays where it was let go until its move is made.
      void game.act(() => released(grip)).then(show);
    },
    onPointerCancel() {
      held.current = undefined;
      show();
    },
  };
  return { handlers, dragged };
}
