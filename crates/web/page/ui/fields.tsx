// Controls to choose with, each with its name.

import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export type Options = [value: string, label: string][];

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
