// Whether the board can be solved, and why.

import type { JSX } from "preact";
import { keysOf, linkTo, pathOf, useLink } from "../address";
import { useJob } from "../engine/work";
import { Status } from "../ui/Status";

/** A table whose columns go on in another line where the screen ends. */
function Columns({ text }: { text: string }): JSX.Element {
  const rows = text
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/ +/));
  return (
    <div class="columns">
      {rows[0]?.map((_, column) => (
        <span key={column}>{rows.map((row) => row[column]).join("\n")}</span>
      ))}
    </div>
  );
}

/** The engine's argument is lines of prose, with indented tables between them. */
function Argument({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text
        .split(/((?:^ .*\n?)+)/m)
        .filter((part) => part.trim())
        .map((part, index) =>
          part.startsWith(" ") ? <Columns key={index} text={part} /> : <p key={index}>{part}</p>,
        )}
    </>
  );
}

export function Verdict({ onSwap }: { onSwap?: (a: string, b: string) => void }): JSX.Element {
  const link = useLink();
  const verdict = useJob("verdict", [link]);
  const { shown, value } = verdict;
  const [a, b] = shown?.swap?.map(String) ?? [];
  const to = (screen: string): string => `#${linkTo(`${pathOf(link)}/${screen}`, keysOf(link))}`;
  return (
    <section class="card stack verdict" aria-label="Verdict">
      {shown && (
        <div class="stack" aria-busy={!value}>
          <h2 class={shown.solvable ? "big yes" : "big no"} aria-live="polite">
            {shown.solvable ? "✓ It can be solved" : "✗ It cannot be solved"}
          </h2>
          <div class="buttons">
            {shown.solvable && (
              <>
                <a class="button main" href={to("solve")}>
                  Show the solution
                </a>
                <a class="button" href={to("play")}>
                  Play it
                </a>
              </>
            )}
            {a && b && onSwap && (
              <button onClick={() => onSwap(a, b)}>
                Swap {a} and {b}
              </button>
            )}
          </div>
          <details>
            <summary>Why?</summary>
            <div class="stack">
              <Argument text={shown.explanation ?? ""} />
            </div>
          </details>
        </div>
      )}
      <Status work={verdict} />
    </section>
  );
}
