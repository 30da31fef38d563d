import type { JSX } from "preact";
import { change, currentLink, randomSeed } from "../address";
import { ask } from "../engine/client";
import { useRunner } from "../engine/work";
import { Status } from "../ui/Status";

/** Makes a random position that can be solved. */
export function Shuffle(): JSX.Element {
  const work = useRunner();
  async function shuffle(): Promise<void> {
    const patch = await work.run((watch) => ask("shuffle", [currentLink(), randomSeed()], watch));
    if (patch) change({ ...patch, moves: "" });
  }
  return (
    <>
      <button onClick={() => void shuffle()}>Shuffle</button>
      <Status work={work} />
    </>
  );
}
