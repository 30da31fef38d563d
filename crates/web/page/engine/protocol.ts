// The engine's jobs and results, as the Rust crate beside this page serialises them.

/** Keys to set in a link. An empty value removes its key. */
export type Patch = Record<string, string>;
/** A row and a column. */
export type Spot = [number, number];

export interface Colour {
  symbol: string;
  name: string | null;
  paint: string;
}

/** A peg is an index into the colours. Counts are decimal strings, as they can be huge. */
export interface PegRow {
  guess: number[];
  black: number;
  white: number;
  review?: { left: string; guaranteed: string; is_exact: boolean } | null;
}

export interface PegBoard {
  colours: Colour[];
  length: number;
  has_whites: boolean;
  secret: number[] | null;
  rows: PegRow[];
}

export type Square =
  | { kind: "empty" | "wall" }
  | { kind: "door"; label: string }
  | { kind: "piece"; id: number; label: string; paint: string };

export interface GridBoard {
  squares: Square[][];
  goal: Square[][] | null;
  picked: number | null;
  next: { piece: number; steps: Spot[] } | null;
}

export interface PegPosition {
  kind: "pegs";
  board: PegBoard;
  summary: string;
  colours: string;
  gap: string;
  repeats: boolean;
  leading_zero: boolean;
}

export interface GridPosition {
  kind: "grid";
  board: GridBoard;
  title: string;
}

export type Position = PegPosition | GridPosition;

export interface Repair {
  /** From 1. */
  clue: number;
  black: number;
  white: number | null;
  count: string;
}

export interface Hint {
  count?: string;
  estimate?: string;
  low?: string;
  high?: string;
  pegs: number[] | null;
  reason: string;
  repairs?: Repair[];
  notes: string[];
}

export interface Explained {
  count: string;
  after_each: string[];
  places: string[][];
}

export interface Verdict {
  solvable: boolean;
  explanation: string;
  swap?: [string | number, string | number];
}

export interface Frame {
  caption: string;
  done: number;
  length: number;
  board: GridBoard;
  instruction: string | null;
  stage: string | null;
}

export type Action =
  | "look"
  | "think"
  | "pick-next"
  | "pick-previous"
  | { type: string }
  | { arrow: string }
  | { drag: [Spot, Spot] }
  | { preview: [Spot, Spot] };

export interface Turn {
  view: {
    title: string;
    status: string;
    is_over: boolean;
    board: ({ kind: "grid" } & GridBoard) | ({ kind: "pegs" } & PegBoard);
  };
  message: string;
  moves: string;
}

export interface Found {
  choices: { label: string; patch: Patch }[];
  notes: string[];
}

export interface Preset {
  name: string;
  puzzle: string;
  title: string;
}

export type Files = [name: string, contents: string][];

export interface Jobs {
  presets(): Preset[];
  look(link: string): Position;
  read(link: string, name: string, file: Uint8Array): Found;
  hint(link: string): Hint;
  explain(link: string): Explained | null;
  riddles(link: string): PegBoard[];
  verdict(link: string): Verdict;
  shuffle(link: string, seed: number): Patch;
  solution(link: string): Frame | null;
  play(link: string, action: Action): Turn;
  generate(link: string, form: "text" | "tests"): Files;
}

export type Job = keyof Jobs;

export interface Failure {
  cause: string;
  advice?: string | null;
  quotation?: string | null;
}

export interface Progress {
  stage: string;
  done: number;
  total?: number;
}

export interface Request {
  module: WebAssembly.Module;
  job: Job;
  args: unknown[];
}

export type Reply =
  | { progress: Progress }
  | { value: unknown }
  /** After a crash the worker's memory cannot be trusted. */
  | { failure: Failure; crashed: boolean };
