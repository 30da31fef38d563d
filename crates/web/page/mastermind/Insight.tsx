// What the rows so far come to.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Hint, Insight, PegBoard } from "../engine/types";
import { type Answer, useJob } from "../engine/work";
import { Status } from "../ui/Status";
import { number, plural } from "../ui/words";
import { Code, Peg } from "./pegs";
import { nameOf, termsOf } from "./terms";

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
    <section class="advice" aria-label="Advice">
      <div aria-live="polite" aria-busy={!value}>
        {shown && <h2 class={shown.count === "0" ? "no" : ""}>{headline(shown)}</h2>}
        {pegs && (
          <div class="offer">
            <small>{shown.count === "1" ? "The code is" : "Best guess"}</small>
            <Code board={board} pegs={pegs} />
            <button class="small" disabled={!value} onClick={() => onUse(pegs)}>
              Use it
            </button>
          </div>
        )}
      </div>
      <Status work={hint} />
    </section>
  );
}

/** The engine's argument, a step at a time, so that the rest can still be found unaided. */
export function Reasoning({ link }: { link: string }): JSX.Element | null {
  const steps = useJob("reasoning", [link]).value ?? [];
  const [shown, setShown] = useState(1);
  if (steps.length === 0) return null;
  return (
    <section class="card stack" aria-label="Reasoning">
      <h2>Reason it out</h2>
      <ol class="steps" aria-live="polite">
        {steps.slice(0, shown).map((step, index) => (
          <li key={index}>{step}</li>
        ))}
      </ol>
      {shown < steps.length && <button onClick={() => setShown(shown + 1)}>Next step</button>}
    </section>
  );
}

interface InsightProps {
  board: PegBoard;
  insight: Answer<Insight | null>;
}

export function Codes({ board, insight: { value } }: InsightProps): JSX.Element | null {
  if (!value || value.codes.length < 2) return null;
  return (
    <section class="card stack" aria-label="The codes that are left">
      <h2>The codes that are left</h2>
      <div class="codes">
        {value.codes.map((pegs, index) => (
          <Code key={index} board={board} pegs={pegs} />
        ))}
      </div>
    </section>
  );
}

function share(codes: string, all: string): { text: string; part: number } {
  const part = Number(codes) / Number(all);
  if (codes === "0") return { text: "–", part };
  if (codes === all) return { text: "✓", part };
  return { text: part < 0.01 ? "<1" : part > 0.99 ? ">99" : String(Math.round(100 * part)), part };
}

export function Places({ board, insight }: InsightProps): JSX.Element {
  const shown = insight.value?.explained;
  if (!shown || shown.count === "0") return <Status work={insight} />;
  const title = `Where each ${termsOf(board).colour} can stand`;
  return (
    <section class="card places" aria-label={title}>
      <h2>{title}</h2>
      <div class="scroll" tabIndex={0}>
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
                  <Peg board={board} peg={peg} />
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
    </section>
  );
}
