// The first screen: a way in for each job.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { linkTo, randomSeed } from "./address";
import type { Patch } from "./engine/types";
import { useJob } from "./engine/work";
import { Rows } from "./mastermind/pegs";
import { Board } from "./sliding/Board";

interface Way {
  name: string;
  promise: string;
  /** The link whose position is its picture. */
  picture: string;
  jobs: [label: string, path: string, keys?: Patch][];
}

function ways(seed: string): Way[] {
  const toy = { size: "4x4", board: "5 1 2 4/9 6 3 8/13 10 7 11/14 . 15 12" };
  const [klotski, card] = [{ config: "ane-rouge" }, { config: "rush-hour" }];
  return [
    {
      name: "Mastermind",
      promise: "How many codes are left, what to guess next, and which row was mis-scored.",
      picture: linkTo("/mastermind", { rows: "BBGG 1 1,BKYY 0 2,RGBK 2 1,KGBO 4 0" }),
      jobs: [
        ["Crack my game", "/mastermind"],
        ["Lock riddle", "/mastermind", { config: "lock" }],
        ["Bulls and Cows", "/mastermind", { config: "bulls-and-cows" }],
        ["Play", "/mastermind/play", { seed }],
        ["Print riddles", "/mastermind/sheet", { config: "lock", count: "6", seed }],
      ],
    },
    {
      name: "Sliding tiles",
      promise: "Whether your toy can be solved, why, and the way there, a move at a time.",
      picture: linkTo("/tiles", toy),
      jobs: [
        ["Copy my toy", "/tiles"],
        ["Play", "/tiles/play", toy],
        ["Generate boards", "/tiles/generate", { count: "5", seed }],
      ],
    },
    {
      name: "Sliding blocks",
      promise: "Klotski, Rush Hour, or a layout that you draw. Take a hint, or the whole solution.",
      picture: linkTo("/blocks", card),
      jobs: [
        ["Set up my puzzle", "/blocks", card],
        ["Play Klotski", "/blocks/play", klotski],
        ["Play Rush Hour", "/blocks/play", card],
      ],
    },
  ];
}

function Picture({ link }: { link: string }): JSX.Element {
  const { value } = useJob("look", [link]);
  return (
    <div class="picture tray" aria-hidden="true">
      {value &&
        (value.kind === "pegs" ? <Rows board={value.board} /> : <Board board={value.board} />)}
    </div>
  );
}

export function Home(): JSX.Element {
  return (
    <div class="home">
      <h1>Stuck on a puzzle?</h1>
      <p class="lead">
        Copy your board here, and see what to do next and why. It all happens on your device,
        offline too.
      </p>
      <div class="ways">
        {useMemo(() => ways(String(randomSeed())), []).map(({ name, promise, picture, jobs }) => (
          <section key={name} class="card stack" aria-label={name}>
            <Picture link={picture} />
            <h2>{name}</h2>
            <p>{promise}</p>
            <div class="buttons">
              {jobs.map(([label, path, keys], index) => (
                <a
                  key={label}
                  class={index === 0 ? "button main" : "button"}
                  href={`#${linkTo(path, keys)}`}
                >
                  {label}
                </a>
              ))}
            </div>
          </section>
        ))}
      </div>
    </div>
  );
}
