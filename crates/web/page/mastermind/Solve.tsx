// A game from a real board: its rows, what they leave, and what to play next.

import type { JSX } from "preact";
import type { PegPosition, Repair } from "../engine/types";
import { useJob } from "../engine/work";
import { perform, refuse } from "../state/actions";
import { useLink } from "../state/address";
import { lasting } from "../state/memory";
import { Choice, type Options, Select } from "../ui/fields";
import { ImportButton } from "../ui/Import";
import { useKeys } from "../ui/keys";
import { Stage } from "../ui/Stage";
import { Undo } from "../ui/Undo";
import { capital, number, plural, range } from "../ui/words";
import { type Draft, draftOf, EMPTY, useEntry } from "./draft";
import { Palette, Slots } from "./Entry";
import { Advice, Codes, Places, Reasoning } from "./Insight";
import { Legend, Marks, Played, Row } from "./pegs";
import { type Clue, withRows } from "./rows";
import { OwnRules, PegPresets } from "./Rules";
import { type Answer, answerOf, termsOf } from "./terms";
import { Tray } from "./Tray";

const MAX_REPAIRS_PER_ROW = 3;
/** Past this many pegs, a button for each answer does not fit on a phone. */
const MAX_ANSWERS = 5;
const ROWS_IN_VIEW = 5;

/** A row that is being filled in, or that `replaces` one. */
interface Entered extends Draft, Answer {
  replaces?: number;
  /** The number that the next digit key gives. */
  next?: keyof Answer;
}

const BLANK: Entered = { ...EMPTY, black: 0, white: 0 };
const drafts = lasting("row to solve", BLANK);

const alter = (change: (rows: Clue[]) => Clue[]): void => void perform(withRows(change));

export function Solve({ position }: { position: PegPosition }): JSX.Element {
  const link = useLink();
  const { board } = position;
  const [draft, entry, terms] = [drafts.use(), useEntry(board, drafts), termsOf(board)];
  const hint = useJob("hint", [link]);
  const isCounted = hint.shown?.count !== undefined;
  const insight = useJob("explain", isCounted && hint.value ? [link] : null);
  const repairs = hint.value?.repairs ?? [];
  const current = Math.min(draft.replaces ?? Infinity, board.rows.length);
  const isNew = current === board.rows.length;

  function enter(): void {
    const [row, guess] = [drafts.get(), entry.guess()];
    const white = board.has_whites ? row.white : 0;
    const add = withRows((rows) => {
      if (!guess) refuse(`Fill in all ${plural(board.length, terms.peg)} first.`);
      if (row.black + white > board.length) {
        refuse(`${capital(answerOf(board, row))} is more than ${plural(board.length, terms.peg)}.`);
      }
      return rows.toSpliced(row.replaces ?? rows.length, 1, { guess, black: row.black, white });
    });
    // At once, as the next row may already be on its way.
    drafts.set(BLANK);
    void perform(add).then((isTaken) => isTaken || (drafts.get() === BLANK && drafts.set(row)));
  }

  useKeys((key) => {
    const row = drafts.get();
    const isAnswer = /^\d$/.test(key) && row.place >= board.length && entry.guess();
    const { next = "black" } = row;
    if (key === "enter") enter();
    else if (!isAnswer) return entry.press(key);
    else {
      const other = next === "black" && board.has_whites ? "white" : "black";
      drafts.set({ ...row, [next]: Math.min(Number(key), board.length), next: other });
    }
    return true;
  });

  function answer(key: keyof Answer): JSX.Element {
    const options: Options = range(board.length + 1).map((pegs) => [`${pegs}`, `${pegs}`]);
    const Control = board.length > MAX_ANSWERS ? Select : Choice;
    return (
      <Control
        label={capital(terms[key])}
        value={`${draft[key]}`}
        options={options}
        onChange={(pegs) => drafts.set({ ...drafts.get(), [key]: Number(pegs) })}
      />
    );
  }

  function played({ guess, black, white }: Clue, index: number): JSX.Element {
    const left = insight.value?.explained.after_each[index];
    const own = repairs.filter(({ clue }) => clue === index + 1).slice(0, MAX_REPAIRS_PER_ROW);
    const under = own.length > 0 && (
      <Repairs position={position} repairs={own} isLikeliest={own[0] === repairs[0]} />
    );
    return (
      <Row key={index} index={index} under={under}>
        <Played board={board} index={index} />
        <span class="end">
          {left && <small>{number(left)} left</small>}
          <button
            class="small"
            aria-label={`Edit row ${index + 1}`}
            onClick={() => drafts.set({ ...draftOf(board, guess), black, white, replaces: index })}
          >
            Edit
          </button>
        </span>
      </Row>
    );
  }

  const open = (
    <Row key={current} index={current} isCurrent>
      <Slots entry={entry} />
      <Marks board={board} row={draft} />
    </Row>
  );
  return (
    <Stage
      lead={<PegPresets />}
      board={
        <Tray board={board} rows={ROWS_IN_VIEW} focus={`${current} ${repairs.length}`}>
          <ol class="rows" aria-label="Rows">
            {board.rows.map(played).toSpliced(current, 1, open)}
          </ol>
          {board.rows.length === 0 && <p>Fill in each guess from your board, with its answer.</p>}
          <Legend board={board} />
        </Tray>
      }
      panel={
        <>
          <Advice
            board={board}
            hint={hint}
            onUse={(pegs) => drafts.set({ ...BLANK, ...draftOf(board, pegs) })}
          />
          <Palette entry={entry} />
          <div class="answers">
            {answer("black")}
            {board.has_whites && answer("white")}
          </div>
          <div class="actions">
            <button class="main" onClick={enter}>
              {isNew ? "Add row" : "Save row"}
            </button>
            {isNew ? (
              <>
                <Undo />
                <button onClick={() => alter(() => [])}>Clear</button>
              </>
            ) : (
              <>
                <button
                  onClick={() => {
                    drafts.set(BLANK);
                    alter((rows) => rows.toSpliced(current, 1));
                  }}
                >
                  Delete row
                </button>
                <button onClick={() => drafts.set(BLANK)}>Keep it</button>
              </>
            )}
          </div>
        </>
      }
    >
      {/* First, so that answers which come and go do not move it under a finger. */}
      <section class="card stack" aria-label="Rules">
        <OwnRules position={position} />
        <ImportButton />
      </section>
      {board.rows.length > 0 && <Reasoning key={link} link={link} />}
      <Codes board={board} insight={insight} />
      <Places board={board} insight={insight} />
      {hint.value && <small>{[hint.value.reason, ...hint.value.notes].join(" ")}</small>}
    </Stage>
  );
}

interface RepairsProps {
  position: PegPosition;
  /** All of one row. */
  repairs: Repair[];
  isLikeliest: boolean;
}

function Repairs({ position: { board }, repairs, isLikeliest }: RepairsProps): JSX.Element {
  return (
    <div class={isLikeliest ? "repairs likeliest" : "repairs"}>
      <strong>⚠ {isLikeliest ? "Likeliest to be mis-scored" : "May be mis-scored"}</strong>
      {repairs.map(({ clue, black, white, count }) => {
        const fixed = { black, white: white ?? 0 };
        const repair = (row: Clue, at: number): Clue =>
          at + 1 === clue ? { ...row, ...fixed } : row;
        return (
          <button
            key={`${black} ${white}`}
            class="small"
            aria-label={`Repair row ${clue} as ${answerOf(board, fixed)}`}
            onClick={() => alter((rows) => rows.map(repair))}
          >
            Make it <Marks board={board} row={fixed} /> {plural(count, "code")}
          </button>
        );
      })}
    </div>
  );
}
