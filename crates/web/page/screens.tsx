// The puzzles, and the screens of each. Paths are part of links, so they are kept for ever.

import type { JSX } from "preact";
import type { GridPosition, Patch, PegPosition, Position } from "./engine/types";
import type { Answer } from "./engine/work";
import { Generate, type Kinds } from "./Generate";
import { Play as PegPlay } from "./mastermind/Play";
import { AllRules } from "./mastermind/Rules";
import { RIDDLES, Sheet } from "./mastermind/Sheet";
import { Solve } from "./mastermind/Solve";
import { blockSetup } from "./sliding/BlockSetup";
import { Play } from "./sliding/Play";
import { GridPresets, OwnConfig, TileGoal, TileSize } from "./sliding/rules";
import { Solution } from "./sliding/Solution";
import { ToySetup } from "./sliding/ToySetup";
import type { Options } from "./ui/fields";

type Draw = (look: Answer<Position>) => JSX.Element | null;

export interface Screen {
  path: string;
  /** The path that the first release gave it. */
  formerPath?: string;
  name: string;
  draw: Draw;
}

export interface Puzzle {
  name: string;
  /** Text that it reads. */
  example: string;
  /** The keys of a link that has none. */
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
const METHODS: Options = [
  ["", "Automatic"],
  ["optimal", "Shortest"],
];

interface Family {
  setup: Draw;
  /** The controls that choose a puzzle to play or to generate. */
  rules: (position: GridPosition) => JSX.Element;
  methods: Options;
  kinds: Kinds;
}

function screensOf(path: string, { setup, rules, methods, kinds }: Family): Puzzle["screens"] {
  return [
    { path, name: "Set up", draw: setup },
    {
      path: `${path}/play`,
      name: "Play",
      draw: grid((it) => <Play position={it}>{rules(it)}</Play>),
    },
    {
      path: `${path}/solve`,
      name: "Solution",
      draw: grid((it) => <Solution position={it} methods={methods} />),
    },
    {
      path: `${path}/generate`,
      name: "Generate",
      draw: grid((it) => <Generate kinds={kinds}>{rules(it)}</Generate>),
    },
  ];
}

export const PUZZLES: [Puzzle, ...Puzzle[]] = [
  {
    name: "Mastermind",
    example: "BBGG 1 1\nKYRO 0 2",
    screens: [
      { path: "/mastermind", name: "Solve", draw: pegs((it) => <Solve position={it} />) },
      { path: "/mastermind/play", name: "Play", draw: pegs((it) => <PegPlay position={it} />) },
      {
        path: RIDDLES,
        formerPath: "/mastermind/sheet",
        name: "Riddles",
        draw: pegs((it) => <Sheet position={it} />),
      },
      {
        path: "/mastermind/generate",
        name: "Generate",
        draw: pegs((it) => (
          <Generate kinds={GAMES}>
            <AllRules position={it} />
          </Generate>
        )),
      },
    ],
  },
  {
    name: "Tiles",
    example: "5 1 3\n4 _ 2\n7 8 6",
    screens: screensOf("/tiles", {
      setup: grid((it) => (
        <ToySetup position={it} lead={<TileSize position={it} />}>
          <TileGoal position={it} />
        </ToySetup>
      )),
      rules: (it) => (
        <div class="fields">
          <TileSize position={it} />
          <TileGoal position={it} />
        </div>
      ),
      methods: [...METHODS, ["rows", "Row by row"]],
      kinds: BOARDS,
    }),
  },
  {
    name: "Blocks",
    example: "XXa\nb..\n\n...\n.XX",
    usual: { config: "ane-rouge" },
    screens: screensOf("/blocks", {
      setup: blockSetup,
      rules: () => <GridPresets puzzle="blocks" />,
      methods: METHODS,
      kinds: LAYOUTS,
    }),
  },
  {
    name: "Permutations",
    example: 'puzzle = "permutation"\ngoal = "1 2 3 4"\n[moves]\nA = "(1 2 3)"\nB = "(3 4)"',
    usual: { config: "loopover" },
    screens: screensOf("/permutation", {
      setup: grid((it) => (
        <ToySetup position={it} lead={<GridPresets puzzle="permutation" />}>
          <OwnConfig />
        </ToySetup>
      )),
      rules: () => <GridPresets puzzle="permutation" />,
      methods: METHODS,
      kinds: BOARDS,
    }),
  },
];
