// The engine's results. crates/web/src/typescript.rs writes this file.

/** Keys to set in a link. An empty value removes its key. */
export type Patch = Partial<Record<Key, string>>;
/** A row and a column. */
export type Spot = [number, number];
export type Hint = Advised & Partial<Interval> & Partial<Misfit>;
export type PegPosition = Extract<Position, { kind: "pegs" }>;
export type GridPosition = Extract<Position, { kind: "grid" }>;
export type Key = "any" | "black-only" | "board" | "car" | "clues" | "colours" | "config" | "count" | "distance" | "distinct" | "goal" | "heuristic" | "length" | "level" | "method" | "metric" | "min-distance" | "moves" | "no-count" | "no-leading-zero" | "no-repeats" | "rows" | "search" | "seed" | "size" | "step" | "title" | "unique" | "unsolvable" | "width";

export type Action = "look" | "think" | { "type": string } | { "arrow": string } | { "drag": [[number, number], [number, number]] } | "pick-next" | "pick-previous";

export type Advised = { pegs: Array<number> | null, notes: Array<string>,
/**
 * How many codes fit before the guess, if counting them is quick.
 */
count?: string,
/**
 * The guess to play, unless no code fits or no strategy wins in time.
 */
guess: string | null,
/**
 * Why it was chosen, or why there is none.
 */
reason: string,
/**
 * Whether it was chosen on a sample or by annealing, so that the seed mattered.
 */
sampled: boolean, };

export type Batch = Array<[string, string]>;

export type BlockRules = { movement: string | null, exit: string | null, car: string | null, match: string | null, doors: Record<string, string>, };

export type Board = { "kind": "grid" } & GridBoard | { "kind": "pegs" } & PegBoard;

export type Explained = {
/**
 * The codes that are left after the first clue, the first two, and so on.
 */
after_each: Array<string>,
/**
 * How many codes fit.
 */
count: string,
/**
 * For each place, how many of those have each colour there.
 */
places: Array<Array<string>>, };

export type Failure = { cause: string, advice?: string | null,
/**
 * The line at fault.
 */
quotation?: string | null,
/**
 * Whether the link is at fault, so that nothing on the screen can mend it.
 */
is_damaged?: boolean, };

export type Form = "text" | "tests";

export type Found = { choices: Array<Offer>, notes: Array<string>,
/**
 * Why it cannot be read as it was meant to be, so that even a single choice needs consent.
 */
problem: Failure | null, };

export type Frame = {
/**
 * The length of the solution, and whether it is shortest.
 */
caption: string,
/**
 * The moves made.
 */
done: number,
/**
 * The moves in all.
 */
length: number,
/**
 * Whether it is proved that fewer cannot do.
 */
is_shortest: boolean,
/**
 * The position, with the next move.
 */
board: GridBoard,
/**
 * That move in words, unless the goal is reached.
 */
instruction: string | null,
/**
 * What that move is for, where the solution has several stages.
 */
stage: string | null, };

export type GridBoard = {
/**
 * The position.
 */
squares: Array<Array<Square>>,
/**
 * The goal, if it can be shown.
 */
goal: Array<Array<Square>> | null,
/**
 * The piece that the arrow keys move, if one must be picked.
 */
picked: number | null,
/**
 * The row and the column to keep in sight.
 */
focus: [number, number],
/**
 * The move to point out.
 */
next: Motion | null, };

export type Insight = { explained: Explained,
/**
 * The codes that fit, if they are few.
 */
codes: Array<Array<number>>, };

export type Interval = {
/**
 * The likeliest number. `None` if the runs disagree; then only the bounds are certain.
 */
estimate: string | null,
/**
 * The lower end of a 95% interval.
 */
low: string,
/**
 * The upper end.
 */
high: string, };

export type Misfit = {
/**
 * Every change to one clue's answer that lets a code fit, the likeliest first.
 */
repairs: Array<Repair>,
/**
 * Whether time ran out, so that some repairs may be missing.
 */
repairs_cut_short: boolean, };

export type Motion = {
/**
 * Its number on the grid.
 */
piece: number,
/**
 * The rows down and the columns to the right of each step.
 */
steps: Array<[number, number]>, };

export type Offer = { label: string,
/**
 * The first part of the path of a link to it.
 */
puzzle: string,
/**
 * All the keys of that link.
 */
keys: Patch, };

export type Peg = {
/**
 * What stands for it in a code.
 */
symbol: string,
/**
 * Its name, if it has one.
 */
name: string | null,
/**
 * How it looks.
 */
paint: string, };

export type PegBoard = {
/**
 * The colours, in order.
 */
colours: Array<Peg>,
/**
 * The pegs in a code.
 */
length: number,
/**
 * Whether answers have white pegs.
 */
has_whites: boolean,
/**
 * Whether the game knows the secret. It does not when the player keeps it in mind.
 */
has_secret: boolean,
/**
 * That secret, once the game is over.
 */
secret: Array<number> | null,
/**
 * The guesses that are answered.
 */
rows: Array<PegRow>,
/**
 * The guess that waits for its answer.
 */
waiting: Array<number> | null,
/**
 * The guesses allowed.
 */
most_rows: number, };

export type PegRow = {
/**
 * The guess.
 */
guess: Array<number>,
/**
 * Pegs of the right colour in the right place.
 */
black: number,
/**
 * Other pegs of a right colour.
 */
white: number,
/**
 * Whether no code fits, and this answer may be the wrong one.
 */
is_suspect: boolean,
/**
 * How the guess did, once the game is over.
 */
review: Review | null, };

export type Picture = { position: Position,
/**
 * Those of a link to it.
 */
keys: Patch, };

export type Position = { "kind": "pegs", board: PegBoard,
/**
 * The value of the key `colours` that gives these colours.
 */
colours: string,
/**
 * What stands between the pegs of a written code.
 */
gap: string, repeats: boolean, leading_zero: boolean, } | { "kind": "grid",
/**
 * Before any move.
 */
board: GridBoard,
/**
 * After the link's moves.
 */
reached: GridBoard,
/**
 * Whether a car must leave on the right.
 */
has_exit: boolean,
/**
 * The moves that can be made then, where pieces do not simply slide.
 */
moves: Array<string>, };

export type Preset = {
/**
 * What [`preset`] takes.
 */
name: string,
/**
 * The puzzle that it is for.
 */
puzzle: string,
/**
 * A line that describes it.
 */
title: string | null, };

export type Pull = {
/**
 * Where it begins: at no offset, or at the end of an earlier stretch.
 */
from: [number, number],
/**
 * Where it ends.
 */
to: [number, number],
/**
 * The numbers of the pieces that go along.
 */
pieces: Array<number>,
/**
 * Whether pieces that leave by one edge come in at the other.
 */
wraps: boolean,
/**
 * What to type to make the whole way to its end.
 */
line: string, };

export type Repair = {
/**
 * The clue, counted from 1.
 */
clue: number,
/**
 * Its black pegs.
 */
black: number,
/**
 * Its white pegs, unless the rules leave them out.
 */
white: number | null,
/**
 * How many codes would then fit.
 */
count: string, };

export type Review = {
/**
 * The codes that it left.
 */
left: string,
/**
 * The most codes that the best guess could have left.
 */
guaranteed: string,
/**
 * Whether every guess was weighed to find the best.
 */
is_exact: boolean, };

export type Sheet = { html: string, notes: Array<string>, };

export type Square = { "kind": "empty" } | { "kind": "wall" } | { "kind": "door",
/**
 * What stands for it in text.
 */
label: string, } | { "kind": "piece",
/**
 * The same on all the cells of one piece, and on no others.
 */
id: number,
/**
 * What is written on it.
 */
label: string,
/**
 * Its colour.
 */
paint: string, };

export type Turn = { view: View, message: string,
/**
 * The value of the key `moves` that leads here.
 */
moves: string, };

export type Verdict = {
/**
 * Whether the goal can be reached.
 */
solvable: boolean,
/**
 * The board's rows.
 */
rows: number,
/**
 * Its columns.
 */
cols: number,
/**
 * The argument, if it was asked for.
 */
explanation?: string,
/**
 * With the argument: two pieces whose exchange would make it solvable.
 */
swap?: [string | number, string | number], };

export type View = {
/**
 * A line for the top.
 */
title: string,
/**
 * The counters, on one line.
 */
status: string,
/**
 * The moves made, or the rows played.
 */
moves: number,
/**
 * What to type now.
 */
prompt: string,
/**
 * Whether what is typed now must not be shown.
 */
is_secret: boolean,
/**
 * Whether no move is left to make.
 */
is_over: boolean,
/**
 * Whether pieces slide under the arrow keys. If not, moves are typed.
 */
has_arrows: boolean,
/**
 * The board.
 */
board: Board, };
