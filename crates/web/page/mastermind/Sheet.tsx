// Riddles to print, with the key on a page of its own.

import type { JSX } from "preact";
import { change, keysOf, useLink } from "../address";
import type { PegPosition } from "../engine/types";
import { useJob } from "../engine/work";
import { Amount } from "../Generate";
import { Text } from "../ui/fields";
import { Status } from "../ui/Status";
import { range } from "../ui/words";
import { Code, Legend, Peg, Rows } from "./pegs";
import { Rules } from "./Rules";

export function Sheet({ position }: { position: PegPosition }): JSX.Element {
  const link = useLink();
  const { title = "", seed = "0" } = keysOf(link);
  const riddles = useJob("riddles", [link]);
  const heading = title || "Find the code";
  return (
    <div class="split sheet">
      <section class="card stack unprinted" aria-label="The riddles to make">
        <Rules position={position} />
        <Text
          label="Heading"
          value={title}
          example={heading}
          onChange={(title) => change({ title })}
        />
        <Amount />
        <Status work={riddles} />
        <button class="main" disabled={!riddles.value} onClick={() => print()}>
          Print
        </button>
      </section>
      {riddles.shown && (
        <div class="stack papers" aria-busy={!riddles.value}>
          <section class="paper" aria-label="Riddles">
            <h2>{heading}</h2>
            <p>A code has {position.summary}. In each riddle, just one code fits all the rows.</p>
            <Legend board={position.board} />
            <div class="riddles">
              {riddles.shown.map((board, index) => (
                <article key={index}>
                  <h3>Riddle {index + 1}</h3>
                  <Rows board={board} />
                  <div class="row blank">
                    <span class="number">=</span>
                    <span class="code">
                      {range(board.length).map((place) => (
                        <Peg key={place} colours={[]} peg={null} />
                      ))}
                    </span>
                  </div>
                </article>
              ))}
            </div>
          </section>
          <section class="paper key" aria-label="Key">
            <h2>{heading}: the key</h2>
            <ol class="riddles">
              {riddles.shown.map(({ colours, secret }, index) => (
                <li key={index} class="row">
                  <span class="number">{index + 1}</span>
                  <Code colours={colours} pegs={secret ?? []} />
                </li>
              ))}
            </ol>
            <small>Seed {seed}</small>
          </section>
        </div>
      )}
    </div>
  );
}
