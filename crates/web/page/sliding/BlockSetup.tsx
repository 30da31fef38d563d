// Picks a preset, or draws a layout.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BlockRules, GridPosition, Position, Spot } from "../engine/types";
import { type Answer, useJob } from "../engine/work";
import { type Change, perform } from "../state/actions";
import { currentLink, useLink } from "../state/address";
import { keysOf, linkTo } from "../state/link";
import { Check, Choice } from "../ui/fields";
import { ImportButton } from "../ui/Import";
import { Stage } from "../ui/Stage";
import { Stepper } from "../ui/typed";
import { Canvas } from "./Canvas";
import { at, drawn, EMPTY, sizeOf, written } from "./cells";
import { shuffle } from "./edits";
import { CARDS, hasCars, LONGEST_SIDE, redrawn, sketchOf } from "./layouts";
import { GridPresets } from "./rules";
import { isPiece, plain, RED, resized, type Sketch, sketched, type Tool } from "./sketch";
import { Verdict } from "./Verdict";

/** What to do with each tool first, and after the first tap. */
const AIDS: Record<Tool, [string, string?]> = {
  piece: ["Tap one end of what you want to draw.", "Now tap its other end."],
  red: ["Tap one end of the car that must get out.", "Now tap its other end."],
  move: ["Tap a piece.", "Now tap where it is to stand."],
  goal: ["Tap a piece that must end somewhere.", "Now tap where it must end."],
  wall: ["Tap the cells that nothing may enter."],
  erase: ["Tap what is to go."],
};

/** Null where there is nothing to draw on, so that the engine's refusal stands alone. */
export function blockSetup(look: Answer<Position>): JSX.Element | null {
  const position = look.shown?.kind === "grid" ? look.shown : undefined;
  const sketch = sketchOf(keysOf(currentLink()), position);
  return sketch ? <Editor position={position} sketch={sketch} /> : null;
}

function inWords({ movement, exit, match, doors }: BlockRules): string {
  const rules = [
    movement === "along" ? "Pieces keep to their lanes" : "Pieces slide any way",
    exit && "exit on the right",
    match === "shape" && "goals go by shape",
    ...Object.entries(doors).map(([door, piece]) => `only ${piece} may pass ${door}`),
  ];
  return `${rules.filter(Boolean).join("; ")}.`;
}

function Rules({ rules }: { rules: BlockRules }): JSX.Element {
  const set = (changed: Partial<BlockRules>): void => void perform(redrawn((it) => it, changed));
  return (
    <>
      <Check
        label="Pieces move only along their length"
        value={rules.movement === "along"}
        onChange={(on) => set({ movement: on ? "along" : null })}
      />
      <Check
        label="The red car must leave on the right"
        value={rules.exit !== null}
        onChange={(on) => set({ exit: on ? "right" : null, car: null })}
      />
      <Check
        label="Any piece of the same shape may fill a goal"
        value={rules.match === "shape"}
        onChange={(on) => set({ match: on ? "shape" : null })}
      />
    </>
  );
}

function Editor({ position, sketch }: { position?: GridPosition; sketch: Sketch }): JSX.Element {
  const link = useLink();
  const rules = useJob("rules", [link]).shown;
  const [chosen, setTool] = useState<Tool>("piece");
  const [cursor, setCursor] = useState<Spot>([0, 0]);
  const [anchor, setAnchor] = useState<Spot>();
  const size = sizeOf(sketch.board);
  const hasGoal = sketch.goal.flat().some(isPiece);
  const lacksCar = rules?.exit && !position && !sketch.board.flat().includes(RED);
  const lack = lacksCar
    ? "Draw the red car"
    : rules?.exit || hasGoal
      ? undefined
      : "It needs a goal";
  const verdict = useJob("verdict", lack || !rules ? null : [link]);
  const tools: [Tool, string][] = [
    ["piece", rules && hasCars(rules) ? "Car" : "Piece"],
    rules?.exit ? ["red", "Red car"] : ["goal", "Goal"],
    ["move", "Move"],
    ["wall", "Wall"],
    ["erase", "Erase"],
  ];
  const tool = tools.some(([it]) => it === chosen) ? chosen : "piece";

  function choose(tool: Tool): void {
    setTool(tool);
    setAnchor(undefined);
  }

  async function draw(from: Spot, to: Spot): Promise<void> {
    const change = redrawn((it, rules) => sketched(it, tool, [from, to], hasCars(rules)));
    if ((await perform(change)) && tool === "red") setTool("piece");
  }

  function begin(config: string, size: Spot): void {
    void perform(() => linkTo("/blocks", { config, board: written(drawn(size, () => EMPTY)) }));
    choose(config === CARDS ? "red" : "piece");
    scrollTo(0, 0);
  }

  const resize =
    (axis: number) =>
    (side: number): Change =>
      redrawn((it) => resized(it, sizeOf(it.board).with(axis, side) as Spot));
  const needsPiece = tool === "move" || tool === "goal";
  const [first, second] = AIDS[tool];
  return (
    <Stage
      lead={<GridPresets puzzle="blocks" />}
      board={
        <Canvas
          board={position?.board ?? plain(sketch)}
          hasExit={position?.has_exit}
          spans={!needsPiece}
          cursor={cursor}
          onCursor={setCursor}
          anchor={anchor}
          onAnchor={setAnchor}
          isWhole={(spot) => !second || (needsPiece && !isPiece(at(sketch.board, spot)))}
          onGesture={(from, to) => void draw(from, to)}
        />
      }
      panel={
        <>
          <div class="tools">
            <Choice
              label="Draw"
              value={tool}
              options={tools}
              onChange={(it) => choose(it as Tool)}
            />
            <p class="aid">{(anchor && second) ?? first}</p>
          </div>
          <Verdict verdict={verdict} lack={lack} />
          <p class="aid">{rules && inWords(rules)}</p>
        </>
      }
    >
      <section class="card stack" aria-label="Rules and size">
        <div>{rules && <Rules rules={rules} />}</div>
        <div class="fields">
          <Stepper label="Rows" value={size[0]} most={LONGEST_SIDE} change={resize(0)} />
          <Stepper
            label="Columns"
            value={size[1]}
            least={2}
            most={LONGEST_SIDE}
            change={resize(1)}
          />
        </div>
        <div class="buttons">
          <button onClick={() => begin(CARDS, [6, 6])}>Empty Rush Hour card</button>
          <button onClick={() => begin("", [5, 4])}>Empty board</button>
          <ImportButton />
          <button onClick={() => shuffle()}>Shuffle</button>
          {hasGoal && !rules?.exit && (
            <button onClick={() => void perform(redrawn((it) => ({ ...it, goal: [] })))}>
              Remove the goal
            </button>
          )}
        </div>
      </section>
    </Stage>
  );
}
