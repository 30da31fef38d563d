// Move the pieces yourself, with hints.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Action, GridPosition } from "../engine/types";
import { useJob } from "../engine/work";
import { useLink } from "../state/address";
import { useGame } from "../state/game";
import { patched } from "../state/link";
import { ARROWS, useKeys } from "../ui/keys";
import { Stage } from "../ui/Stage";
import { Status } from "../ui/Status";
import { type Scores, Win } from "../ui/Win";
import { Board, Goal, hasPartialGoal } from "./Board";
import { sizeOf } from "./cells";
import { useDrag } from "./drag";
import { shuffle } from "./edits";

/** Each has the key of its first letter. */
const COMMANDS: [word: string, label: string][] = [
  ["hint", "Hint"],
  ["move", "Move"],
  ["undo", "Undo"],
  ["restart", "Restart"],
];

function actionOf(key: string, { shiftKey }: KeyboardEvent): Action | undefined {
  if (key === " " || key === "enter") return shiftKey ? "pick-previous" : "pick-next";
  return ARROWS[key] && { arrow: ARROWS[key].letter };
}

function aimOf({ board, has_exit, moves }: GridPosition): string {
  if (has_exit) return "Drag the cars, until the red one can drive out.";
  if (hasPartialGoal(board)) return "Drag the pieces, until the dashed places are filled.";
  return `${moves.length > 0 ? "Drag a piece or tap a move" : "Tap or drag the tiles"}, until all are in order.`;
}

interface Props {
  position: GridPosition;
  children: ComponentChildren;
}

export function Play({ position, children }: Props): JSX.Element {
  const [link, game] = [useLink(), useGame()];
  const { turn, isCurrent } = game;
  const view = turn?.view;
  const board = view?.board.kind === "grid" ? view.board : undefined;
  const { handlers, dragged } = useDrag(sizeOf(board?.squares ?? []), game);
  const isWon = Boolean(view?.is_over && view.moves > 0);
  const isUnshuffled = isCurrent && view?.is_over && !isWon;
  const best = useJob("solution", isWon && isCurrent ? [patched(link, { moves: "" })] : null).value;

  useLayoutEffect(() => void (isUnshuffled && shuffle({ how: "replace" })), [isUnshuffled]);
  useKeys((key, event) => {
    const [action, command] = [actionOf(key, event), COMMANDS.find(([word]) => word[0] === key)];
    if (key === "n" || (isWon && key === "enter")) shuffle();
    else if (command) game.command(command[0]);
    else if (!action) return false;
    else if (!isWon) void game.act(action);
    return true;
  });
  if (!turn || !view || !board) return <Status work={game} />;

  const picked = board.squares.flat().find((it) => it.kind === "piece" && it.id === board.picked);
  const commands = (isWon ? COMMANDS.slice(2) : COMMANDS).map(([word, label]) => (
    <button key={word} class={word === "hint" ? "main" : ""} onClick={() => game.command(word)}>
      {label}
    </button>
  ));
  const scores: Scores = [
    ["your moves", view.moves],
    [
      best?.is_shortest ? "the best" : "the best found",
      best ? Math.min(best.length, view.moves) : undefined,
    ],
  ];
  return (
    <Stage
      board={
        <div
          {...(isWon ? {} : handlers)}
          class="hands"
          role="application"
          aria-label="Play on the board"
          aria-describedby="keys"
          tabIndex={0}
        >
          <Board board={board} hasExit={position.has_exit} isWon={isWon} dragged={dragged} />
          <span class="unseen" aria-live="polite">
            {picked?.kind === "piece" && `${picked.label} is picked`}
          </span>
        </div>
      }
      panel={
        <>
          {isWon ? (
            <Win title="Solved!" scores={scores} />
          ) : (
            <div class="score" role="status">
              <h2 class="big">{view.status}</h2>
              <p class="message">{turn.message || aimOf(position)}</p>
            </div>
          )}
          <div class="keypad" role="group" aria-label="Moves" inert={isWon}>
            {position.moves.map((move) => (
              <button key={move} onClick={() => void game.act({ type: move })}>
                {move}
              </button>
            ))}
          </div>
          <div class="actions">
            {commands}
            <button class={isWon ? "main" : ""} onClick={() => shuffle()}>
              {isWon ? "Next puzzle" : "New"}
            </button>
          </div>
        </>
      }
    >
      <section class="card stack" aria-label={view.title}>
        <Goal board={board} />
        {children}
        <small id="keys">
          The arrow keys slide, and Space picks another piece. Each button has the key of its first
          letter.
        </small>
      </section>
    </Stage>
  );
}
