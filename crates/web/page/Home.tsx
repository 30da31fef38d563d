// The first screen: a way in for each job.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Patch } from "./engine/types";
import { useJob } from "./engine/work";
import { Picture } from "./Picture";
import { linkTo, randomSeed } from "./state/link";
import { Go } from "./ui/Go";
import { ImportButton } from "./ui/Import";

interface Way {
  name: string;
  promise: string;
  /** The link whose position is its picture. */
  picture: string;
  jobs: [label: string, path: string, keys?: Patch][];
}

function ways(seed: string): Way[] {
  const card = { config: "rush-hour" };
  return [
    {
      name: "Mastermind",
      promise: "How many codes are left, what to guess next, and which row was mis-scored.",
      picture: linkTo("/mastermind", { rows: "BBGG 0 2,BKYY 0 2,RGBK 2 1,KGBO 4 0" }),
      jobs: [
        ["Crack my game", "/mastermind"],
        ["Lock riddle", "/mastermind", { config: "lock" }],
        ["Bulls and Cows", "/mastermind", { config: "bulls-and-cows" }],
        ["Play", "/mastermind/play", { seed }],
        ["Print riddles", "/mastermind/riddles", { config: "lock", count: "6", seed }],
      ],
    },
    {
      name: "Sliding tiles",
      promise: "Whether your toy can be solved, why, and the way there, a move at a time.",
      picture: linkTo("/tiles", { board: "5 1 2 4/9 6 3 8/13 10 7 11/14 . 15 12" }),
      jobs: [
        ["Copy my toy", "/tiles"],
        ["Play", "/tiles/play"],
        ["Generate boards", "/tiles/generate", { count: "6", seed }],
      ],
    },
    {
      name: "Sliding blocks",
      promise: "Klotski, Rush Hour, or a layout that you draw. Take a hint, or the whole solution.",
      picture: linkTo("/blocks", card),
      jobs: [
        ["Set up my puzzle", "/blocks", card],
        ["Play Klotski", "/blocks/play", { config: "ane-rouge" }],
        ["Play Rush Hour", "/blocks/play", card],
      ],
    },
    {
      name: "Permutation puzzles",
      promise: "Loopover, pancakes, the pocket cube, or any toy whose moves you can describe.",
      picture: linkTo("/permutation", { config: "loopover", moves: "R2,C3,R4'" }),
      jobs: [
        ["Play Loopover", "/permutation/play", { config: "loopover" }],
        ["Solve my cube", "/permutation", { config: "pocket-cube" }],
      ],
    },
  ];
}

function Cover({ link }: { link: string }): JSX.Element {
  return (
    <div aria-hidden="true">
      <Picture position={useJob("look", [link]).value} />
    </div>
  );
}

export function Home(): JSX.Element {
  return (
    <div class="home">
      <h1>Stuck on a puzzle?</h1>
      <p class="promise">
        Copy your board here, and see what to do next and why. It all happens on your device,
        offline too.
      </p>
      <div class="ways">
        {useMemo(() => ways(String(randomSeed())), []).map(({ name, promise, picture, jobs }) => (
          <section key={name} class="card stack" aria-label={name}>
            <Cover link={picture} />
            <h2>{name}</h2>
            <p>{promise}</p>
            <div class="buttons">
              {jobs.map(([label, path, keys], index) => (
                <Go
                  key={label}
                  class={index === 0 ? "button main" : "button"}
                  to={() => linkTo(path, keys)}
                >
                  {label}
                </Go>
              ))}
            </div>
          </section>
        ))}
      </div>
      <ImportButton />
    </div>
  );
}
