import type { JSX } from "preact";
import { range } from "./words";

const SPARKS = 18;

/** The player's figure, and the one to beat if it is known. */
export type Scores = [label: string, value: number | undefined][];

interface Props {
  title: string;
  scores: Scores;
}

/** The end of a game that is won. */
export function Win({ title, scores }: Props): JSX.Element {
  return (
    <div class="win" role="status">
      <h2 class="big yes">{title}</h2>
      {scores.map(([label, value]) => (
        <p key={label} hidden={value === undefined}>
          <strong>{value}</strong> <small>{label}</small>
        </p>
      ))}
      <div class="sparks" aria-hidden="true">
        {range(SPARKS).map((spark) => (
          <i key={spark} style={{ "--turn": spark / SPARKS, "--far": 1 + (spark % 3) / 2 }} />
        ))}
      </div>
    </div>
  );
}
