// Copies a toy: which one it is, and where its pieces stand.

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { GridPosition, Spot } from "../engine/types";
import { useJob } from "../engine/work";
import { perform } from "../state/actions";
import { useLink } from "../state/address";
import { ImportButton } from "../ui/Import";
import { useKeys } from "../ui/keys";
import { Stage } from "../ui/Stage";
import { Text } from "../ui/typed";
import { Goal } from "./Board";
import { Canvas } from "./Canvas";
import { at, cellsOf, EMPTY, placeOf, same, WALL } from "./cells";
import { exchanging, moveCursor, openCells, putting, typing, useProgress } from "./copying";
import { shuffle } from "./edits";
import { body } from "./shapes";
import { Reason, Verdict } from "./Verdict";

interface Props {
  position: GridPosition;
  /** What chooses the toy, and then the rest of its rules. */
  lead: ComponentChildren;
  children: ComponentChildren;
}

export function ToySetup({ position: { board }, lead, children }: Props): JSX.Element {
  const verdict = useJob("verdict", [useLink()]);
  const cells = cellsOf(board.squares);
  const { cursor, done } = useProgress(cells);
  const [anchor, setAnchor] = useState<Spot>();
  const panel = useRef<HTMLDivElement>(null);
  const [open, copied] = [openCells(cells), new Set(done.map(String))];
  const toCome = open.filter((spot) => !copied.has(String(spot)));
  const labels = [...new Set(cellsOf(board.goal ?? []).flat())].filter((it) => it !== WALL);
  const unused = new Set(toCome.map((spot) => at(cells, spot)));

  // The key then lands in the field.
  useKeys((key) => {
    if (/^\S$/u.test(key)) panel.current?.querySelector("input")?.focus();
    return false;
  });

  const label =
    toCome.length === 0
      ? `All ${open.length} cells are copied`
      : done.length > 0
        ? `${done.length} of ${open.length} copied. Next: ${placeOf(cursor)}`
        : "Tap your pieces in order, or type them";
  return (
    <Stage
      lead={lead}
      board={
        <Canvas
          board={board}
          cursor={cursor}
          onCursor={(cursor) => moveCursor(cells, cursor)}
          anchor={anchor}
          onAnchor={setAnchor}
          isWhole={() => true}
          onGesture={(from, to) => same(from, to) || void perform(exchanging(from, to))}
        >
          {done.length > 0 && <path class="uncopied" d={toCome.map((it) => body([it])).join("")} />}
        </Canvas>
      }
      panel={
        <>
          <div ref={panel} class="copy">
            <Text
              label={label}
              value=""
              example={`${labels.slice(0, 3).join(" ")} …`}
              change={typing}
            />
          </div>
          <div class="keypad" role="group" aria-label="Pieces">
            {labels.map((label) => (
              <button
                key={label}
                class={unused.has(label) ? "" : "used"}
                onClick={() => void perform(putting(label))}
              >
                {label === EMPTY ? "gap" : label}
              </button>
            ))}
          </div>
          <Verdict verdict={verdict} />
        </>
      }
    >
      <section class="card stack" aria-label="The goal and the rules">
        {children}
        <Goal board={board} />
        <div class="buttons">
          <ImportButton />
          <button onClick={() => shuffle()}>Shuffle</button>
        </div>
        <small>To exchange two pieces, hold one and drag it onto the other.</small>
      </section>
      <Reason verdict={verdict} />
    </Stage>
  );
}
