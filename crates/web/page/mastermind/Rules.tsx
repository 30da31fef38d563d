// The colours, the length and the other rules.

import type { JSX } from "preact";
import type { Key, PegBoard, PegPosition } from "../engine/types";
import { perform, refuse } from "../state/actions";
import { useLink } from "../state/address";
import { keysOf, picked } from "../state/link";
import { PEG_RULES } from "../state/tabs";
import { Check } from "../ui/fields";
import { Presets } from "../ui/Presets";
import { Stepper, Text } from "../ui/typed";
import { capital } from "../ui/words";
import { withRules } from "./rows";
import { isLock, nameOf, termsOf } from "./terms";

const MAX_LENGTH = 64;
/** The pegs that boxed games come with. */
const BOXED = "red blue yellow green orange purple pink brown black white grey cyan".split(" ");

export function PegPresets(): JSX.Element {
  const keys = keysOf(useLink());
  return (
    <Presets
      puzzle="mastermind"
      value={PEG_RULES.some((key) => keys[key]) ? undefined : (keys.config ?? "classic")}
      change={(config) => withRules({ ...picked(PEG_RULES), config })}
    />
  );
}

/** The colours with `name` added or taken out. Letters and digits make way for names. */
function toggled({ colours }: PegBoard, name: string): string[] {
  const names = colours.map(nameOf).filter((it) => it.length > 1);
  if (!names.includes(name)) {
    return [...(names.length > 0 ? names : BOXED.filter((it) => it !== name).slice(0, 1)), name];
  }
  if (names.length <= 2) refuse("A game needs two colours at least.");
  return names.filter((other) => other !== name);
}

export function OwnRules({ position }: { position: PegPosition }): JSX.Element {
  const keys = keysOf(useLink());
  const { board } = position;
  const terms = termsOf(board);
  const flag = (key: Key, label: string, isOn: boolean): JSX.Element => (
    <Check
      label={label}
      value={isOn}
      disabled={isOn && !keys[key]}
      onChange={(on) => void perform(withRules({ [key]: on ? "true" : "" }))}
    />
  );
  const toggle = (name: string): void =>
    void perform(withRules(({ board }) => ({ colours: toggled(board, name).join(",") })));
  return (
    <details>
      <summary>Your own {terms.colour}s and length</summary>
      <div class="stack">
        <div class="buttons" role="group" aria-label="Colours in the box">
          {BOXED.map((name) => (
            <button
              key={name}
              class="chip"
              aria-pressed={board.colours.some((it) => nameOf(it) === name)}
              onClick={() => toggle(name)}
            >
              <i style={{ backgroundColor: name }} />
              {name}
            </button>
          ))}
        </div>
        <Text
          label="Colours"
          value={position.colours}
          change={(colours) => withRules({ colours: colours.trim() })}
        />
        <small>Type a count (8), letters (RGBY), a range (0-9) or names (red,teal).</small>
        <Stepper
          label={`${capital(terms.peg)}s`}
          value={board.length}
          most={MAX_LENGTH}
          change={(length) => withRules({ length: String(length) })}
        />
        {flag("no-repeats", `No ${terms.colour} repeats in the secret`, !position.repeats)}
        {flag(
          "black-only",
          isLock(board) ? "Answers count only digits in place" : "Answers have only black pegs",
          !board.has_whites,
        )}
        {board.colours.some(({ symbol }) => symbol === "0") &&
          flag("no-leading-zero", "The secret does not start with 0", !position.leading_zero)}
      </div>
    </details>
  );
}

export function AllRules({ position }: { position: PegPosition }): JSX.Element {
  return (
    <>
      <PegPresets />
      <OwnRules position={position} />
    </>
  );
}
