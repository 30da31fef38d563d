import type { JSX } from "preact";
import { go, keysOf, linkTo, pathOf, useLink } from "../address";
import type { Key } from "../engine/types";
import { useJob } from "../engine/work";
import { Select } from "./fields";

/** The keys that say what to generate, which a change of preset leaves alone. */
const KEPT: Key[] = ["seed", "count", "title", "unique"];

/** Picks one of the engine's presets for `puzzle`. `own` tells that the link has gone beyond them. */
export function Presets(props: { puzzle: string; usual: string; own: boolean }): JSX.Element {
  const link = useLink();
  const keys = keysOf(link);
  const presets =
    useJob("presets", []).value?.filter(({ puzzle }) => puzzle === props.puzzle) ?? [];
  const chosen = presets.find(({ name }) => !props.own && name === (keys.config ?? props.usual));
  const options = presets.map(({ name, title }): [string, string] => [name, title ?? name]);
  const kept = Object.fromEntries(KEPT.map((key) => [key, keys[key] ?? ""]));
  return (
    <Select
      label="Preset"
      value={chosen?.name ?? ""}
      options={chosen ? options : [["", "Your own"], ...options]}
      onChange={(config) => go(linkTo(pathOf(link), { config, ...kept }))}
    />
  );
}
