// What the rows so far come to.

import type { JSX } from "preact";
import type { Explained, Hint, PegBoard } from "../engine/types";
import type { Answer } from "../engine/work";
import { Status } from "../ui/Status";
import { number, plural } from "../ui/words";
import { Code, nameOf, Peg } from "./pegs";

function headline({ count, estimate }: Hint): string {
  if (count === "0") return "No code fits";
  if (count) return `${plural(count, "code")} left`;
  return estimate ? `About ${number(estimate)} codes left` : "Too hard to count";
}

interface AdviceProps {
  board: PegBoard;
  hint: Answer<Hint>;
  onUse: (pegs: number[]) => void;
}

export function Advice({ board, hint, onUse }: AdviceProps): JSX.Element {
  const { shown, value } = hint;
  const pegs = shown?.pegs;
  return (
    <section class="card advice" aria-label="Advice">
      <div class="stack" aria-live="polite" aria-busy={!value}>
        {shown && <h2 class="big">{headline(shown)}</h2>}
        {pegs && (
          <div class="offer">
            <span>{shown.count === "1" ? "The code is" : "Best next guess"}</span>
            <Code colours={board.colours} pegs={pegs} />
            <button class="small" aria-disabled={!value} onClick={() => value && onUse(pegs)}>
              Use it
            </button>
          </div>
        )}
        {pegs && <small>{shown.reason}</small>}
        {shown?.notes.map((note) => (
          <small key={note}>{note}</small>
        ))}
      </div>
      <Status work={hint} />
    </section>
  );
}

function share(codes: string, all: string): { text: string; part: number } {
  const part = Number(codes) / Number(all);
  if (codes === "0") return { text: "–", part };
  if (codes === all) return { text: "✓", part };
  return { text: part < 0.01 ? "<1" : part > 0.99 ? ">99" : String(Math.round(100 * part)), part };
}

export function Places({
  board,
  explained,
}: {
  board: PegBoard;
  explained: Answer<Explained | null>;
}): JSX.Element {
  const { shown, value } = explained;
  const fits =
    shown?.places.length === board.length && shown.places[0]?.length === board.colours.length;
  if (!fits || shown.count === "0")
    return (
      <div class="places">
        <Status work={explained} />
      </div>
    );
  return (
    <section class="card places" aria-label="Where each colour can stand">
      <h2>Where each colour can stand</h2>
      <div class="scroll" tabIndex={0} aria-busy={!value}>
        <table>
          <thead>
            <tr>
              <th scope="col">Place</th>
              {shown.places.map((_, place) => (
                <th key={place} scope="col">
                  {place + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {board.colours.map((colour, peg) => (
              <tr key={peg}>
                <th scope="row" aria-label={nameOf(colour)}>
                  <Peg colours={board.colours} peg={peg} />
                </th>
                {shown.places.map((counts, place) => {
                  const codes = counts[peg] ?? "0";
                  const { text, part } = share(codes, shown.count);
                  return (
                    <td key={place} title={plural(codes, "code")} style={{ "--share": part }}>
                      {text}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small>Per cent of the codes left. ✓ is certain, and – is ruled out.</small>
      <Status work={explained} />
    </section>
  );
}
