// The colours, the length and the other rules.

import type { JSX } from "preact";
import { keysOf, useLink } from "../address";
import { useEditor } from "../engine/edit";
import type { Key, Patch, PegPosition } from "../engine/types";
import { Check, Stepper, Text } from "../ui/fields";
import { Presets } from "../ui/Presets";
import { Status } from "../ui/Status";

export const RULE_KEYS: Key[] = [
  "colours",
  "length",
  "no-repeats",
  "black-only",
  "no-leading-zero",
];

/** The pegs that boxed games come with. */
const BOXED = "red blue yellow green orange purple pink brown black white grey cyan".split(" ");

export function Rules({ position }: { position: PegPosition }): JSX.Element {
  const keys = keysOf(useLink());
  const editor = useEditor();
  const set = (patch: Patch): void => void editor.edit({ rows: "", ...patch });
  const { board } = position;
  const boxed = board.colours.flatMap(({ name }) => (name && BOXED.includes(name) ? name : []));
  // A lone name would be read as letters, so the first tap brings a second colour.
  const toggled = (name: string): string[] =>
    boxed.includes(name)
      ? boxed.filter((other) => other !== name)
      : [...(boxed.length > 0 ? boxed : BOXED.filter((other) => other !== name).slice(0, 1)), name];
  const flag = (key: Key, label: string, isOn: boolean): JSX.Element => (
    <Check
      label={label}
      value={isOn}
      disabled={isOn && !keys[key]}
      onChange={(on) => set({ [key]: on ? "true" : "" })}
    />
  );
  return (
    <div class="rules stack">
      <Presets puzzle="mastermind" usual="classic" own={RULE_KEYS.some((key) => keys[key])} />
      <details>
        <summary>Your own colours and length</summary>
        <div class="stack">
          <div class="buttons" role="group" aria-label="Colours in the box">
            {BOXED.map((name) => (
              <button
                key={name}
                class="chip"
                aria-pressed={boxed.includes(name)}
                disabled={boxed.includes(name) && boxed.length <= 2}
                onClick={() => set({ colours: toggled(name).join(",") })}
              >
                <i style={{ backgroundColor: name }} />
                {name}
              </button>
            ))}
          </div>
          <div class="fields">
            <Text
              label="Colours"
              value={position.colours}
              onChange={(colours) => set({ colours })}
            />
            <Stepper
              label="Pegs"
              value={board.length}
              onChange={(length) => set({ length: String(length) })}
            />
          </div>
          <small>Colours are a count (8), letters (RGBY), a range (0-9) or names (red,teal).</small>
          {flag("no-repeats", "No colour repeats in the secret", !position.repeats)}
          {flag("black-only", "Answers have only black pegs", !board.has_whites)}
          {board.colours.some(({ symbol }) => symbol === "0") &&
            flag("no-leading-zero", "The secret does not start with 0", !position.leading_zero)}
        </div>
      </details>
      <Status work={editor} />
    </div>
  );
}
