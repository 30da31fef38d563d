// The puzzles, and the screens of each. Paths are part of links, so they are kept for ever.

import type { JSX } from "preact";
import { randomSeed } from "./address";
import type { GridPosition, Key, Patch, PegPosition, Position } from "./engine/types";
import type { Answer } from "./engine/work";
import { Generate, type Kinds } from "./Generate";
import { Helper } from "./mastermind/Helper";
import { Play as PegPlay } from "./mastermind/Play";
import { RULE_KEYS, Rules } from "./mastermind/Rules";
import { Sheet } from "./mastermind/Sheet";
import { BlockPresets, blockSetup } from "./sliding/BlockSetup";
import { Play } from "./sliding/Play";
import { Solution } from "./sliding/Solution";
import { Goal, TileRules, TileSetup } from "./sliding/TileSetup";

type Draw = (look: Answer<Position>) => JSX.Element | null;

export interface Screen {
  path: string;
  name: string;
  draw: Draw;
  /** The keys that it begins with. */
  keys?: () => Patch;
}

export interface Puzzle {
  name: string;
  /** The keys that go along from one of its screens to another. */
  shared: Key[];
  /** The keys of a first visit. */
  usual?: Patch;
  screens: [Screen, ...Screen[]];
}

const pegs =
  (draw: (position: PegPosition) => JSX.Element): Draw =>
  ({ shown }) =>
    shown?.kind === "pegs" ? draw(shown) : null;
const grid =
  (draw: (position: GridPosition) => JSX.Element): Draw =>
  ({ shown }) =>
    shown?.kind === "grid" ? draw(shown) : null;
const seeded =
  (count = "") =>
  (): Patch => ({ seed: String(randomSeed()), count });

const GAMES: Kinds = [
  ["", "Any game"],
  ["unique", "With just one solution"],
  ["clues", "With a set number of rows", ["Rows", 4]],
];
const BOARDS: Kinds = [
  ["", "Solvable"],
  ["unsolvable", "Unsolvable"],
  ["any", "Either"],
  ["distance", "An exact number of moves", ["Moves", 10]],
];
const LAYOUTS: Kinds = [
  ["", "Solvable"],
  ["min-distance", "At least a number of moves", ["Moves", 10]],
  ["distance", "An exact number of moves", ["Moves", 10]],
];
const METHODS: [string, string][] = [
  ["", "Fewest moves"],
  ["rows", "Row by row"],
];

export const PUZZLES: Puzzle[] = [
  {
    name: "Mastermind",
    shared: ["config", ...RULE_KEYS, "rows"],
    screens: [
      { path: "/mastermind", name: "Solve", draw: pegs((it) => <Helper position={it} />) },
      {
        path: "/mastermind/play",
        name: "Play",
        keys: seeded(),
        draw: pegs((it) => <PegPlay position={it} />),
      },
      {
        path: "/mastermind/sheet",
        name: "Riddles",
        keys: seeded("6"),
        draw: pegs((it) => <Sheet position={it} />),
      },
      {
        path: "/mastermind/generate",
        name: "Generate",
        keys: seeded("5"),
        draw: pegs((it) => (
          <Generate kinds={GAMES}>
            <Rules position={it} />
          </Generate>
        )),
      },
    ],
  },
  {
    name: "Tiles",
    shared: ["config", "size", "goal", "board", "moves"],
    screens: [
      { path: "/tiles", name: "Set up", draw: grid((it) => <TileSetup position={it} />) },
      {
        path: "/tiles/play",
        name: "Play",
        draw: grid((it) => (
          <Play>
            <Goal position={it} />
          </Play>
        )),
      },
      { path: "/tiles/solve", name: "Solution", draw: grid(() => <Solution methods={METHODS} />) },
      {
        path: "/tiles/generate",
        name: "Generate",
        keys: seeded("5"),
        draw: grid((it) => (
          <Generate kinds={BOARDS}>
            <TileRules position={it} />
          </Generate>
        )),
      },
    ],
  },
  {
    name: "Blocks",
    shared: ["config", "goal", "board", "moves"],
    usual: { config: "ane-rouge" },
    screens: [
      { path: "/blocks", name: "Set up", draw: blockSetup },
      { path: "/blocks/play", name: "Play", draw: grid(() => <Play ghosts />) },
      { path: "/blocks/solve", name: "Solution", draw: grid(() => <Solution ghosts />) },
      {
        path: "/blocks/generate",
        name: "Generate",
        keys: seeded(),
        draw: grid(() => (
          <Generate kinds={LAYOUTS}>
            <BlockPresets />
          </Generate>
        )),
      },
    ],
  },
];
