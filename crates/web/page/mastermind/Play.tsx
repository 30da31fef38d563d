// Break the computer's code, then see the review.

import type { JSX } from "preact";
import { change, randomSeed, useDraft } from "../address";
import { useGame } from "../engine/game";
import type { PegPosition } from "../engine/types";
import { Status } from "../ui/Status";
import { number, plural, range } from "../ui/words";
import { EMPTY, Entry, guessOf } from "./Entry";
import { Code, Legend, Rows } from "./pegs";
import { Rules } from "./Rules";

export function Play({ position }: { position: PegPosition }): JSX.Element {
  const game = useGame();
  const [draft, setDraft] = useDraft(EMPTY);
  const { turn } = game;
  if (turn?.view.board.kind !== "pegs") return <Status work={game} />;
  const { board, is_over, status } = turn.view;
  const guess = guessOf(board, draft);

  function enter(): void {
    if (!guess) return;
    game.act({ type: guess.map((peg) => board.colours[peg]?.symbol).join(" ") });
    setDraft(EMPTY);
  }

  function review(index: number): JSX.Element | null {
    const review = board.rows[index]?.review;
    if (!review) return null;
    return (
      <p class="review">
        It left <strong>{plural(review.left, "code")}</strong>. The best guess
        {review.is_exact ? "" : " found"} leaves {number(review.guaranteed)} at most.
      </p>
    );
  }

  return (
    <div class="helper playing">
      <Rules position={position} />
      <section class="tray played" aria-label="The board">
        <div class="row secret">
          <span class="number" aria-label="Secret" role="img">
            ?
          </span>
          <Code
            colours={board.colours}
            pegs={board.secret ?? range(board.length).map(() => null)}
          />
          <small class="end">{status}</small>
        </div>
        <Rows board={board} under={review} />
        <Legend board={board} />
      </section>
      <section class="card next stack" aria-label="Your turn">
        <p class="message" role="status">
          {turn.message || (is_over ? "The game is over." : `Break a code of ${position.summary}.`)}
        </p>
        {!is_over && (
          <Entry board={board} draft={draft} onChange={setDraft} onEnter={enter}>
            <div class="buttons">
              <button class="main" aria-disabled={!guess} onClick={enter}>
                Guess
              </button>
              <button onClick={() => game.act({ type: "/hint" })}>Hint</button>
              <button onClick={() => game.act({ type: "/count" })}>Codes left</button>
            </div>
          </Entry>
        )}
        <div class="buttons">
          <button
            class={is_over ? "main" : ""}
            onClick={() => change({ seed: String(randomSeed()), moves: "" })}
          >
            New game
          </button>
          <button onClick={() => game.act({ type: "/undo" })}>Undo</button>
        </div>
        <Status work={game} />
      </section>
    </div>
  );
}
