// Whether the board can be solved, and why.

import type { JSX } from "preact";
import type { Verdict as Result } from "../engine/types";
import type { Answer } from "../engine/work";
import { perform } from "../state/actions";
import { rootOf } from "../state/link";
import { toScreen } from "../state/tabs";
import { Go } from "../ui/Go";
import { Status } from "../ui/Status";
import { Undo } from "../ui/Undo";
import { swapping } from "./edits";

interface Props {
  verdict: Answer<Result>;
}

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

export function Reason({ verdict: { value } }: Props): JSX.Element | null {
  if (!value) return null;
  return (
    <details class="card" open={!value.solvable}>
      <summary>Why?</summary>
      <div class="stack">
        <Argument text={value.explanation ?? ""} />
      </div>
    </details>
  );
}

export function Headline({ verdict }: Props): JSX.Element {
  const { shown, value } = verdict;
  return (
    <div class="headline">
      <div aria-live="polite" aria-busy={!value}>
        {shown && (
          <h2 class={shown.solvable ? "yes" : "no"}>
            {shown.solvable ? "✓ It can be solved" : "✗ It cannot be solved"}
          </h2>
        )}
      </div>
      <Status work={verdict} />
    </div>
  );
}

/** The exchange that would make the board solvable, if there is one. */
export function Swap({ verdict: { shown, value } }: Props): JSX.Element | null {
  const [a, b] = shown?.swap?.map(String) ?? [];
  if (!a || !b) return null;
  return (
    <button class="main" disabled={!value} onClick={() => void perform(swapping(a, b))}>
      Swap {a} and {b}
    </button>
  );
}

/** `lack` says what a drawing needs before it is a puzzle. */
export function Verdict({ verdict, lack }: Props & { lack?: string }): JSX.Element {
  const to = (screen: string) => (link: string) => toScreen(`${rootOf(link)}/${screen}`, link);
  const isHopeless = verdict.shown?.solvable === false;
  return (
    <section class="verdict" aria-label="Verdict">
      {lack ? <h2 class="headline">{lack}</h2> : <Headline verdict={verdict} />}
      <div class="actions">
        <Swap verdict={verdict} />
        {!lack && (
          <Go class={isHopeless ? "button" : "button main"} to={to("solve")} usesFields>
            {isHopeless ? "Show why" : "Show the solution"}
          </Go>
        )}
        {!lack && !isHopeless && (
          <Go class="button" to={to("play")} usesFields>
            Play it
          </Go>
        )}
        <Undo />
      </div>
    </section>
  );
}
