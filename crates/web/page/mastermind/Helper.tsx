// A game from a real board: its rows, what they leave, and what to play next.

import type { JSX } from "preact";
import { useDraft, useLink } from "../address";
import { useEditor } from "../engine/edit";
import type { PegPosition, PegRow } from "../engine/types";
import { useJob } from "../engine/work";
import { Choice, Stepper } from "../ui/fields";
import { Import } from "../ui/Import";
import { Status } from "../ui/Status";
import { number, plural, range } from "../ui/words";
import { type Draft, draftOf, EMPTY, Entry, guessOf } from "./Entry";
import { Advice, Places } from "./Insight";
import { answerOf, Legend, Marks, Rows } from "./pegs";
import { Rules } from "./Rules";

const MAX_REPAIRS_PER_ROW = 3;
/** Past this many pegs, a button for each answer does not fit on a phone. */
const MAX_ANSWERS = 6;

/** A row that is being tapped in, or that `replaces` one. */
interface Row extends Draft {
  black: number;
  white: number;
  replaces?: number;
}

type Clue = Pick<PegRow, "guess" | "black" | "white">;

const BLANK: Row = { ...EMPTY, black: 0, white: 0 };

function written({ board, gap }: PegPosition, { guess, black, white }: Clue): string {
  const code = guess.map((peg) => board.colours[peg]?.symbol).join(gap);
  return [code, black, ...(board.has_whites ? [white] : [])].join(" ");
}

export function Helper({ position }: { position: PegPosition }): JSX.Element {
  const link = useLink();
  const { board } = position;
  const [draft, setDraft] = useDraft(BLANK);
  const editor = useEditor<PegPosition>();
  const hint = useJob("hint", [link]);
  const explained = useJob("explain", hint.value?.count === undefined ? null : [link]);
  const guess = guessOf(board, draft);
  const repairs = hint.value?.repairs ?? [];

  const edit = (change: (rows: Clue[]) => Clue[]): void =>
    void editor
      .edit((now) => ({
        rows: change(now.board.rows)
          .map((row) => written(now, row))
          .join(","),
      }))
      .then((isTaken) => isTaken && setDraft(BLANK));
  const enter = (): void => {
    if (guess)
      edit((rows) => rows.toSpliced(draft.replaces ?? rows.length, 1, { ...draft, guess }));
  };

  function answer(label: string, key: "black" | "white"): JSX.Element {
    const set = (pegs: number): void => setDraft({ ...draft, [key]: pegs });
    if (board.length > MAX_ANSWERS) {
      return (
        <Stepper label={label} value={draft[key]} least={0} most={board.length} onChange={set} />
      );
    }
    const options = range(board.length + 1).map((pegs): [string, string] => [`${pegs}`, `${pegs}`]);
    return (
      <Choice
        label={label}
        value={`${draft[key]}`}
        options={options}
        onChange={(pegs) => set(Number(pegs))}
      />
    );
  }

  function beside(index: number): JSX.Element {
    const [left, row] = [explained.value?.after_each[index], board.rows[index]];
    return (
      <span class="end">
        {left && <small>{number(left)} left</small>}
        <button
          class="small"
          aria-label={`Edit row ${index + 1}`}
          title="Edit"
          onClick={() =>
            row &&
            setDraft({ ...draftOf(row.guess), black: row.black, white: row.white, replaces: index })
          }
        >
          ✎
        </button>
      </span>
    );
  }

  function under(index: number): JSX.Element | null {
    const own = repairs.filter(({ clue }) => clue === index + 1).slice(0, MAX_REPAIRS_PER_ROW);
    if (own.length === 0) return null;
    return (
      <div class="repairs">
        <strong>
          ⚠ {own[0] === repairs[0] ? "Likeliest to be mis-scored" : "May be mis-scored"}
        </strong>
        {own.map(({ black, white, count }) => {
          const fixed = { black, white: white ?? 0 };
          return (
            <button
              key={`${black} ${white}`}
              aria-label={`Repair row ${index + 1} as ${answerOf(board, fixed)}`}
              onClick={() =>
                edit((rows) => rows.map((row, at) => (at === index ? { ...row, ...fixed } : row)))
              }
            >
              Make it <Marks board={board} row={fixed} /> <small>{plural(count, "code")}</small>
            </button>
          );
        })}
      </div>
    );
  }

  const { replaces } = draft;
  return (
    <div class="helper">
      <Rules position={position} />
      <section class="tray played" aria-label="The board">
        {board.rows.length === 0 && (
          <p>
            Tap in each guess from your board with its answer, or start with the guess that is
            offered.
          </p>
        )}
        <Rows board={board} beside={beside} under={under} />
        <Legend board={board} />
      </section>
      <Advice
        board={board}
        hint={hint}
        onUse={(pegs) => setDraft({ ...BLANK, ...draftOf(pegs) })}
      />
      <section class="card next" aria-label="Enter a row">
        <h2>Row {(replaces ?? board.rows.length) + 1}</h2>
        <Entry
          board={board}
          draft={draft}
          onChange={(pegs) => setDraft({ ...draft, ...pegs })}
          onEnter={enter}
        >
          <div class="fields">
            {answer("Black", "black")}
            {board.has_whites && answer("White", "white")}
          </div>
          <Status work={editor} />
          <div class="buttons">
            <button class="main" aria-disabled={!guess} onClick={enter}>
              {replaces === undefined ? "Add row" : "Save row"}
            </button>
            {replaces === undefined ? (
              <>
                <Import what="a game" example={"BBGG 1 1\nKYRO 0 2"} />
                {board.rows.length > 0 && <button onClick={() => edit(() => [])}>Clear</button>}
              </>
            ) : (
              <>
                <button onClick={() => edit((rows) => rows.toSpliced(replaces, 1))}>
                  Delete row
                </button>
                <button onClick={() => setDraft(BLANK)}>Keep as it was</button>
              </>
            )}
          </div>
        </Entry>
      </section>
      <Places board={board} explained={explained} />
    </div>
  );
}
