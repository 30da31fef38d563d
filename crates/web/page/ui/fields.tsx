// Form controls, each with its name.

import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

type Options = [value: string, label: string][];

/** What is being typed, which a redraw for some other reason must not wipe. */
function useTyped(value: string): { value: string; onInput: (event: Event) => void } {
  const [typed, setTyped] = useState(value);
  useLayoutEffect(() => setTyped(value), [value]);
  return { value: typed, onInput: (event) => setTyped((event.target as HTMLInputElement).value) };
}

export function Text(field: Field<string> & { example?: string; numeric?: boolean }): JSX.Element {
  return (
    <label class="field">
      <span>{field.label}</span>
      <input
        {...useTyped(field.value)}
        placeholder={field.example}
        inputMode={field.numeric ? "numeric" : "text"}
        autocapitalize="off"
        spellcheck={false}
        onChange={(event) => field.onChange(event.currentTarget.value.trim())}
      />
    </label>
  );
}

export function Stepper(field: Field<number> & { least?: number; most?: number }): JSX.Element {
  const { label, value, least = 1, most = 1e6 } = field;
  const [id, typed] = [useId(), useTyped(String(value))];
  const set = (wanted: number): void => {
    if (Number.isInteger(wanted)) field.onChange(Math.min(Math.max(wanted, least), most));
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        <button
          aria-label={`${label}: one fewer`}
          disabled={value <= least}
          onClick={() => set(value - 1)}
        >
          −
        </button>
        <input
          {...typed}
          id={id}
          type="number"
          min={least}
          max={most}
          onChange={(event) => set(event.currentTarget.valueAsNumber)}
        />
        <button
          aria-label={`${label}: one more`}
          disabled={value >= most}
          onClick={() => set(value + 1)}
        >
          +
        </button>
      </div>
    </div>
  );
}

export function Select(field: Field<string> & { options: Options }): JSX.Element {
  const id = useId();
  return (
    <div class="field wide">
      <label for={id}>{field.label}</label>
      <select
        id={id}
        value={field.value}
        onChange={(event) => field.onChange(event.currentTarget.value)}
      >
        {field.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few options, all in sight. */
export function Choice(field: Field<string> & { options: Options }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{field.label}</legend>
      <div class="choice">
        {field.options.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === field.value}
              onChange={() => field.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Check(field: Field<boolean> & { disabled?: boolean }): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={field.value}
        disabled={field.disabled}
        onChange={(event) => field.onChange(event.currentTarget.checked)}
      />
      {field.label}
    </label>
  );
}
