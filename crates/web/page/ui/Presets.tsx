import type { JSX } from "preact";
import { useJob } from "../engine/work";
import { type Change, perform } from "../state/actions";
import { type Options, Select } from "./fields";

interface Props {
  puzzle: string;
  /** The name of the one in force, if any is. */
  value?: string;
  change: (name: string) => Change;
}

/** Picks one of the engine's presets for `puzzle`. */
export function Presets({ puzzle, value, change }: Props): JSX.Element {
  const presets = useJob("presets", []).value?.filter((it) => it.puzzle === puzzle) ?? [];
  const options: Options = presets.map(({ name, title }) => [name, title ?? name]);
  const chosen = presets.find(({ name }) => name === value);
  return (
    <Select
      label="Preset"
      value={chosen?.name ?? ""}
      options={chosen ? options : [["", "Your own"], ...options]}
      onChange={(name) => void perform(change(name))}
    />
  );
}
