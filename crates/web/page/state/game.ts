// A game in progress. The link holds its moves.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../engine/client";
import type { Action, Turn } from "../engine/types";
import { useRunner, type Work } from "../engine/work";
import { type Manner, perform } from "./actions";
import { currentLink, useLink } from "./address";
import { patched } from "./link";

export interface Game extends Work {
  turn?: Turn;
  /** Whether that is the turn of the link as it stands. */
  isCurrent: boolean;
  /** A function is asked for the action only when its turn has come. */
  act: (action: Action | (() => Action | undefined), manner?: Manner) => Promise<boolean>;
  /** Does the command that has this word. */
  command: (word: string) => void;
}

const QUICK_COMMANDS: Record<string, Manner> = { undo: {}, restart: { how: "push" } };

export function useGame(): Game {
  const link = useLink();
  const { run, ...work } = useRunner();
  const [seen, setSeen] = useState<{ link: string; turn: Turn }>();
  const own = useRef({ link: "", isThinking: false }).current;

  /** What needs no action of the player: the board, and then the computer's view of it. */
  async function follow(link: string, action: "look" | "think"): Promise<void> {
    own.isThinking = action === "think";
    const turn = await run((watch) => ask("play", [link, action], watch));
    if (!turn || link !== currentLink()) return;
    own.isThinking = false;
    setSeen({ link, turn });
    if (action === "look") await follow(link, "think");
  }

  const act: Game["act"] = (wanted, manner) =>
    perform(
      async (before, watch) => {
        const action = typeof wanted === "function" ? wanted() : wanted;
        if (!action) return;
        if (own.isThinking) work.cancel();
        const turn = await ask("play", [before, action], watch);
        own.link = patched(before, { moves: turn.moves });
        setSeen({ link: own.link, turn });
        if (turn.view.is_over) void follow(own.link, "think");
        return own.link;
      },
      { how: "replace", ...manner },
    );

  useLayoutEffect(() => {
    if (link === own.link) return;
    own.link = link;
    void follow(link, "look");
  }, [link]);
  return {
    ...work,
    turn: work.failure ? undefined : seen?.turn,
    isCurrent: seen?.link === link,
    act,
    command: (word) => void act({ type: `/${word}` }, QUICK_COMMANDS[word] ?? { slow: word }),
  };
}
