// Break the computer's code, then see the review.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PegBoard, PegPosition } from "../engine/types";
import { useJob } from "../engine/work";
import { perform, say } from "../state/actions";
import { type How, useLink } from "../state/address";
import { type Game, useGame } from "../state/game";
import { keysOf, patched, randomSeed } from "../state/link";
import { lasting } from "../state/memory";
import { useKeys } from "../ui/keys";
import { Stage } from "../ui/Stage";
import { Status } from "../ui/Status";
import { type Scores, Win } from "../ui/Win";
import { number, plural, range } from "../ui/words";
import { EMPTY, useEntry } from "./draft";
import { Palette, Slots } from "./Entry";
import { Code, Legend, Peg, Played, Row } from "./pegs";
import { codeText } from "./rows";
import { AllRules } from "./Rules";
import { reworded, termsOf } from "./terms";
import { Tray } from "./Tray";

const COMMANDS: [word: string, label: string][] = [
  ["hint", "Hint"],
  ["deduce", "Reason"],
  ["count", "Count"],
  ["undo", "Undo"],
];

const drafts = lasting("row to play", EMPTY);
/** The seeds whose secret has been shown. */
const spent = lasting<string[]>("spent seeds", []);

function newGame(how?: How): void {
  drafts.set(EMPTY);
  void perform((link) => patched(link, { seed: String(randomSeed()), moves: "" }), { how });
}

export function Play({ position }: { position: PegPosition }): JSX.Element {
  const game = useGame();
  const { seed = "0" } = keysOf(useLink());
  const view = game.turn?.view;
  const isOver = game.isCurrent ? view?.is_over : undefined;
  useLayoutEffect(() => {
    const isSpent = spent.get().includes(seed);
    if (isOver && !isSpent) spent.set([...spent.get(), seed]);
    if (isOver === false && isSpent) newGame("replace");
  }, [isOver, seed]);
  if (view?.board.kind !== "pegs") return <Status work={game} />;
  return <Table game={game} board={view.board} position={position} />;
}

function Review({ board }: { board: PegBoard }): JSX.Element | null {
  if (!board.rows[0]?.review) return null;
  return (
    <section class="card stack" aria-label="Review">
      <h2>How each guess did</h2>
      <ol class="steps">
        {board.rows.map(
          ({ review }, index) =>
            review && (
              <li key={index}>
                It left <strong>{plural(review.left, "code")}</strong>. The best guess
                {review.is_exact ? "" : " found"} leaves {number(review.guaranteed)} at most.
              </li>
            ),
        )}
      </ol>
    </section>
  );
}

interface Props {
  game: Game;
  board: PegBoard;
  position: PegPosition;
}

function Table({ game, board, position }: Props): JSX.Element {
  const link = useLink();
  const [entry, terms] = [useEntry(board, drafts), termsOf(board)];
  const { secret, rows, length } = board;
  const isWon = rows.at(-1)?.black === length;
  const par = useJob("par", secret && game.isCurrent ? [link, codeText(position, secret)] : null);

  function enter(): void {
    if (secret) return newGame();
    const guess = entry.guess();
    if (!guess) return say(`Fill in all ${plural(length, terms.peg)} first.`);
    drafts.set(EMPTY);
    void game.act({ type: guess.map((peg) => board.colours[peg]?.symbol).join(" ") });
  }

  useKeys((key) => {
    if (key !== "enter") return !secret && entry.press(key);
    enter();
    return true;
  });

  function row(index: number): JSX.Element {
    const isCurrent = index === rows.length && !secret;
    const left = rows[index]?.review?.left;
    const holes = range(length).map((place) => <Peg key={place} board={board} peg={null} />);
    return (
      <Row key={index} index={index} isCurrent={isCurrent}>
        <Played board={board} index={index} />
        {isCurrent && <Slots entry={entry} />}
        {!isCurrent && index >= rows.length && <span class="code unplayed">{holes}</span>}
        {left && <small class="end">{number(left)} left</small>}
      </Row>
    );
  }

  const message = reworded(board, game.turn?.message ?? "");
  const aim = `Find the ${plural(length, terms.peg)}${position.repeats ? "" : ", all different"}.`;
  const scores: Scores = [
    ["your rows", rows.length],
    ["the computer’s", par.value],
  ];
  return (
    <Stage
      board={
        <Tray board={board} rows={board.most_rows + 1} focus={rows.length}>
          <div class="row secret" role="group" aria-label="Secret">
            <span class="number">?</span>
            <Code board={board} pegs={secret ?? range(length).map(() => null)} />
          </div>
          <ol class="rows" aria-label="Rows">
            {range(board.most_rows).map(row)}
          </ol>
        </Tray>
      }
      panel={
        secret ? (
          <>
            {isWon ? (
              <Win title="Cracked!" scores={scores} />
            ) : (
              <h2 class="big no">No rows are left</h2>
            )}
            <button class="main" onClick={enter}>
              Next game
            </button>
          </>
        ) : (
          <>
            <p class="message" role="status">
              {message || aim}
            </p>
            <Palette entry={entry} />
            <div class="actions">
              <button class="main" onClick={enter}>
                Guess
              </button>
              {COMMANDS.map(([word, label]) => (
                <button key={word} onClick={() => game.command(word)}>
                  {label}
                </button>
              ))}
            </div>
          </>
        )
      }
    >
      <Review board={board} />
      <section class="card stack" aria-label="Rules">
        <Legend board={board} />
        <AllRules position={position} />
        <button onClick={() => newGame()}>New game</button>
      </section>
    </Stage>
  );
}
