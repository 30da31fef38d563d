// Slide the pieces yourself, with hints.

import type { ComponentChildren, JSX } from "preact";
import { useGame } from "../engine/game";
import type { Action, GridBoard } from "../engine/types";
import { Status } from "../ui/Status";
import { Board } from "./Board";
import { sizeOf } from "./cells";
import { ARROWS, usePointer } from "./gestures";
import { Shuffle } from "./Shuffle";

const COMMANDS: [word: string, label: string][] = [
  ["hint", "Hint"],
  ["move", "Move for me"],
  ["undo", "Undo"],
];

function actionOf({ key, shiftKey }: KeyboardEvent): Action | undefined {
  const [arrow, command] = [ARROWS[key], COMMANDS.find(([word]) => word[0] === key)];
  if (key === " " || key === "Enter") return shiftKey ? "pick-previous" : "pick-next";
  return arrow ? { arrow: arrow.letter } : command && { type: `/${command[0]}` };
}

export function Play({
  ghosts,
  children,
}: {
  ghosts?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const game = useGame();
  const { turn, act } = game;
  const board: GridBoard | undefined =
    turn?.view.board.kind === "grid" ? turn.view.board : undefined;
  const pointer = usePointer(sizeOf(board?.squares ?? []), {
    onDrag: (from, to) => act(String(from) === String(to) ? "look" : { preview: [from, to] }),
    onRelease: (from, to, wandered) =>
      act(wandered && String(from) === String(to) ? "look" : { drag: [from, to] }),
    onCancel: () => act("look"),
  });
  if (!turn || !board) return <Status work={game} />;

  function onKeyDown(event: KeyboardEvent): void {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    act(action);
  }

  const picked = board.squares
    .flat()
    .find((square) => square.kind === "piece" && square.id === board.picked);
  return (
    <div class="split">
      <div
        {...pointer}
        class="hands"
        role="application"
        aria-label="Play on the board"
        aria-describedby="keys"
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <Board board={board} ghosts={ghosts} />
        <span class="unseen" aria-live="polite">
          {picked?.kind === "piece" && `${picked.label} is picked`}
        </span>
      </div>
      <section class="card stack" aria-label={turn.view.title}>
        <div class="stack" role="status">
          <h2 class={turn.view.is_over ? "big yes" : "big"}>{turn.view.status}</h2>
          <p class="message">{turn.message || turn.view.title}</p>
        </div>
        <div class="buttons">
          {COMMANDS.map(([word, label]) => (
            <button
              key={word}
              class={word === "hint" ? "main" : ""}
              onClick={() => act({ type: `/${word}` })}
            >
              {label}
            </button>
          ))}
          <button onClick={() => act({ type: "/restart" }, "push")}>Restart</button>
          <Shuffle />
        </div>
        <Status work={game} />
        {children}
        <small id="keys">
          Tap or drag a piece{ghosts && ", until the dashed places are filled"}. On the board, the
          arrow keys slide and Space picks another piece; H, M and U are Hint, Move and Undo.
        </small>
      </section>
    </div>
  );
}
