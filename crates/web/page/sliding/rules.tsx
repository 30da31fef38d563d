// The controls that choose a puzzle on a grid.

import type { JSX } from "preact";
import type { GridPosition } from "../engine/types";
import { useJob } from "../engine/work";
import { type Change, edited, perform, refuse, setting } from "../state/actions";
import { useLink } from "../state/address";
import { keysOf, picked } from "../state/link";
import { GRID_POSITION } from "../state/tabs";
import { type Options, Select } from "../ui/fields";
import { Presets } from "../ui/Presets";
import { Stepper, Text } from "../ui/typed";
import { cellsOf, sizeOf, written } from "./cells";
import { cellsIn, withTileRules } from "./edits";

const MAX_SIDE = 2500;
const GOALS: Options = [
  ["", "In order, the gap last"],
  ["blank-first", "In order, the gap first"],
  ["spiral", "A spiral"],
];

const isNamed = (goal = ""): boolean => GOALS.some(([name]) => name === goal);

export function GridPresets({ puzzle }: { puzzle: string }): JSX.Element {
  const { config, board, goal } = keysOf(useLink());
  // A preset of blocks is a layout, and any other is the rules for a board.
  const isOwn = goal ?? (puzzle === "blocks" && board);
  return (
    <Presets
      puzzle={puzzle}
      value={isOwn ? undefined : config}
      change={(config) => setting({ ...picked(GRID_POSITION), config })}
    />
  );
}

export function TileSize({ position }: { position: GridPosition }): JSX.Element {
  const resize =
    (axis: number) =>
    (side: number): Change =>
    async (link, watch) => {
      const [before, { goal }] = [sizeOf(await cellsIn(link)), keysOf(link)];
      if (before[axis] === side) return link;
      const size = before.with(axis, side).join("x");
      return withTileRules({ size, goal: isNamed(goal) ? goal : "" })(link, watch);
    };
  const [rows, cols] = sizeOf(position.board.squares);
  return (
    <>
      <Stepper label="Rows" value={rows} most={MAX_SIDE} change={resize(0)} />
      <Stepper label="Columns" value={cols} most={MAX_SIDE} change={resize(1)} />
    </>
  );
}

function withGoal(goal: string): Change {
  return async (link, watch) => {
    const size = sizeOf(await cellsIn(link)).join("x");
    return withTileRules({ goal, size }, { goal, size: "" })(link, watch);
  };
}

export function TileGoal({ position: { board } }: { position: GridPosition }): JSX.Element {
  const { goal = "", config } = keysOf(useLink());
  const solved = written(cellsOf(board.goal ?? []));
  const isOwn = !isNamed(goal) || (!goal && /^\s*goal\s*=/m.test(config ?? ""));
  return (
    <>
      <Select
        label="Goal"
        value={isOwn ? "own" : goal}
        options={[...GOALS, ["own", "Your own, or letters"]]}
        onChange={(name) => void perform(withGoal(name === "own" ? solved : name))}
      />
      {isOwn && (
        <Text
          label="The solved board, with / between rows and _ for a gap"
          value={goal || solved}
          example="RATE/YOUR/MIND/PAL_"
          change={(goal) => withGoal(goal.trim() || refuse("Type the solved board."))}
        />
      )}
    </>
  );
}

/** The goal and the moves of a permutation puzzle, as text to change. */
export function OwnConfig(): JSX.Element {
  const { config = "", goal } = keysOf(useLink());
  const preset = useJob("preset", config && !config.includes("=") ? [config] : null, config);
  const sliding = `puzzle = "permutation"\ngoal = ${JSON.stringify(goal)}\nslides = "grid"\n`;
  const change =
    (config: string): Change =>
    (link) =>
      edited(link, { config, goal: "" }, { config, goal: "", board: "" });
  return (
    <details>
      <summary>Your own goal and moves</summary>
      <div class="stack">
        <Text
          label="The config"
          kind="lines"
          value={preset.value ?? (config || sliding)}
          change={change}
        />
        <small>
          Cells are numbered from 1 in reading order. The move (1 2 3) takes the piece on cell 1 to
          cell 2, that on 2 to 3, and that on 3 to 1.
        </small>
      </div>
    </details>
  );
}
