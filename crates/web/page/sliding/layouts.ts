// A drawing of blocks and its rules, as a link holds them. The link may hold a drawing that is not yet
// a puzzle, so these changes are not checked by the engine.

import { ask } from "../engine/client";
import { gridOf } from "../engine/positions";
import type { BlockRules, GridPosition, Patch } from "../engine/types";
import type { Change } from "../state/actions";
import { keysOf, patched } from "../state/link";
import { type Cells, cellsOf, EMPTY, sizeOf, written } from "./cells";
import { isPiece, type Sketch } from "./sketch";

/** The preset with the rules of Rush Hour. */
export const CARDS = "rush-hour";
export const LONGEST_SIDE = 32;

export function hasCars({ movement, exit }: BlockRules): boolean {
  return movement === "along" && exit !== null;
}

/** What `written` wrote. A link that was typed by hand may have any other form. */
function read(text: string | undefined): Cells | undefined {
  const cells = text?.split("/").map((row) => row.split(" "));
  const [rows, cols] = sizeOf(cells ?? []);
  const isGrid =
    cols > 1 && Math.max(rows, cols) <= LONGEST_SIDE && cells?.every((row) => row.length === cols);
  return isGrid ? cells : undefined;
}

/** The engine's position, or else the drawing that it refuses. */
export function sketchOf(keys: Patch, position: GridPosition | undefined): Sketch | undefined {
  if (!position) {
    const board = read(keys.board);
    return board && { board, goal: read(keys.goal) ?? [] };
  }
  const { squares, goal } = position.board;
  const places = (goal ?? []).map((row) =>
    row.map((it) => (it.kind === "piece" ? it.label : EMPTY)),
  );
  return { board: cellsOf(squares), goal: places };
}

/** The shortest value of the key `config` that has just these rules. */
function configOf(rules: BlockRules): string {
  const { doors, ...others } = rules;
  const entry = ([key, value]: [string, string | null]): string[] =>
    value === null ? [] : [`${JSON.stringify(key)} = ${JSON.stringify(value)}`];
  const table = Object.entries(doors).flatMap(entry).join(", ");
  const lines = [
    ...Object.entries(others).flatMap(entry),
    ...(table ? [`doors = { ${table} }`] : []),
  ];
  if (lines.length === 2 && hasCars(rules)) return CARDS;
  return lines.length > 0 ? ['puzzle = "blocks"', ...lines].join("\n") : "";
}

export function redrawn(
  alter: (sketch: Sketch, rules: BlockRules) => Sketch,
  changed: Partial<BlockRules> = {},
): Change {
  return async (link) => {
    const keys = keysOf(link);
    const before = sketchOf(keys, await gridOf(link).catch(() => undefined));
    if (!before) return;
    const rules = { ...(await ask("rules", [link])), ...changed };
    const { board, goal } = alter(before, rules);
    // An exit brings its own goal.
    const isImplied = rules.exit && (changed.exit ?? !keys.goal);
    return patched(link, {
      config: configOf(rules),
      car: rules.exit ? keys.car : "",
      board: written(board),
      goal: !isImplied && goal.flat().some(isPiece) ? written(goal) : "",
      moves: "",
    });
  };
}
