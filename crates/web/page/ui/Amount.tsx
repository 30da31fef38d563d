import type { JSX } from "preact";
import { type Change, perform, refuse, setting } from "../state/actions";
import { useLink } from "../state/address";
import { keysOf, randomSeed } from "../state/link";
import { Stepper, Text } from "./typed";

function seeded(seed: string): Change {
  if (!/^\d+$/.test(seed) || BigInt(seed) >= 2n ** 64n) {
    refuse("A seed is a whole number below 2⁶⁴.");
  }
  return setting({ seed });
}

/** How many to make, and from which seed. */
export function Amount({ usual, most }: { usual: number; most: number }): JSX.Element {
  const { count = usual, seed = "0" } = keysOf(useLink());
  return (
    <div class="fields">
      <Stepper
        label="How many"
        value={Number(count)}
        most={most}
        change={(count) => setting({ count: String(count) })}
      />
      <Text label="Seed" value={seed} kind="number" change={(seed) => seeded(seed.trim())} />
      <button onClick={() => void perform(seeded(String(randomSeed())))}>New seed</button>
    </div>
  );
}
