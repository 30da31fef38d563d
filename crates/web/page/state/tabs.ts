// What goes along from one screen of a puzzle to another, and what each keeps.

import type { Key, Patch } from "../engine/types";
import { lastOfScreen } from "./address";
import { keysOf, linkTo, pathOf, picked, randomSeed, rootOf } from "./link";

export const PEG_RULES: Key[] = [
  "colours",
  "length",
  "no-repeats",
  "black-only",
  "no-leading-zero",
];
export const GRID_POSITION: Key[] = ["config", "size", "goal", "board", "car", "metric"];

/** How many a screen makes at first. These screens and Mastermind's game begin with a random seed. */
const COUNTS: Record<string, string> = { generate: "6", riddles: "6" };

function firstKeys(path: string): Patch {
  const count = COUNTS[path.split("/")[2] ?? ""];
  return count || path === "/mastermind/play" ? { seed: String(randomSeed()), count } : {};
}

/** Rules go along, but never into a game under way, nor out of one onto what another screen has. */
function toPegScreen(path: string, from: string, last?: string): string {
  const isUnderWay = (link: string): boolean => Boolean(keysOf(link).rows ?? keysOf(link).moves);
  if (last && (isUnderWay(last) || isUnderWay(from))) return last;
  const rules = picked(["config", ...PEG_RULES], keysOf(from));
  return linkTo(path, { ...(last ? keysOf(last) : firstKeys(path)), ...rules });
}

/** The position goes along. A game and a step stay for as long as it is the same. */
function toGridScreen(path: string, from: string, last?: string): string {
  const [here, kept] = [keysOf(from), last ? keysOf(last) : firstKeys(path)];
  const isSame = last && GRID_POSITION.every((key) => here[key] === kept[key]);
  const [source, target] = [pathOf(from), path].map((it) => it.split("/")[2]);
  let moves = isSame ? kept.moves : undefined;
  if (target === "play" && !isSame) moves = here.moves;
  // A solution is always of the board that was on the screen, and Set up shows it before any move.
  if (target === "solve" && source !== "generate") moves = source && here.moves;
  const step = isSame && moves === kept.moves ? kept.step : "";
  return linkTo(path, { ...kept, ...picked(GRID_POSITION, here), moves, step });
}

/** The link that the tab of the screen with `path` leads to. */
export function toScreen(path: string, from: string): string {
  if (path === pathOf(from)) return from;
  const lead = rootOf(path) === "/mastermind" ? toPegScreen : toGridScreen;
  return lead(path, from, lastOfScreen(path));
}
