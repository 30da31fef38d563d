// A game in progress. The link holds its moves.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { change, currentLink, useLink } from "../address";
import { ask } from "./client";
import type { Action, Turn } from "./types";
import { useRunner, type Work } from "./work";

export interface Game extends Work {
  turn?: Turn;
  act: (action: Action, how?: "push") => void;
}

export function useGame(): Game {
  const link = useLink();
  const { run, ...work } = useRunner();
  const [turn, setTurn] = useState<Turn>();
  const own = useRef({
    queue: Promise.resolve(),
    link: "",
    pending: 0,
    isMusing: false,
    isGone: false,
  });
  const state = own.current;

  /** Actions take turns, each from the link that the one before left. */
  function act(action: Action, how: "push" | "replace" = "replace"): void {
    // A player who moves on no longer waits for a hint or for the computer's view.
    if (state.isMusing) work.cancel();
    state.pending += 1;
    state.queue = state.queue.then(async () => {
      const before = currentLink();
      if (state.isGone) return;
      state.isMusing = action === "think" || JSON.stringify(action) === '{"type":"/hint"}';
      const next = await run((watch) => ask("play", [before, action], watch));
      state.isMusing = false;
      state.pending -= 1;
      if (!next || currentLink() !== before) return;
      if (action !== "look" && action !== "think") change({ moves: next.moves }, how);
      state.link = currentLink();
      setTurn(next);
      const mayThink = action === "look" || (next.view.is_over && action !== "think");
      if (mayThink && state.pending === 0) act("think");
    });
  }

  useLayoutEffect(() => {
    if (link !== state.link) act("look");
  }, [link]);
  useLayoutEffect(() => () => void (state.isGone = true), []);
  return { ...work, turn, act };
}
