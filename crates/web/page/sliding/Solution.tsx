// Steps through a solution, forwards and back.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask, type Watch } from "../engine/client";
import type { GridPosition, Patch } from "../engine/types";
import { useJob } from "../engine/work";
import { perform } from "../state/actions";
import { useLink } from "../state/address";
import { keysOf, patched } from "../state/link";
import { lasting } from "../state/memory";
import { copy, download, useExport } from "../ui/export";
import { Choice, type Options } from "../ui/fields";
import { useKeys } from "../ui/keys";
import { Stage } from "../ui/Stage";
import { Status } from "../ui/Status";
import { capital } from "../ui/words";
import { Board, Goal } from "./Board";
import { Headline, Reason, Swap } from "./Verdict";

const SPEEDS = ["0.5", "1", "2", "4", "8"];
const speeds = lasting("speed", "2");

/** Asks for another solution. */
function change(patch: Patch): void {
  void perform((link) => patched(link, { ...patch, step: "" }));
}

/** Where the browser keeps the clipboard from the page, the list becomes a file. */
async function copyList(link: string, watch: Watch): Promise<void> {
  const lines = await ask("instructions", [link], watch);
  const list = lines.map((line, index) => `${index + 1}. ${line}\n`).join("");
  if (!(await copy(list, "The moves are copied."))) download("solution.txt", list);
}

function Unsolvable({ position }: { position: GridPosition }): JSX.Element {
  const verdict = useJob("verdict", [useLink()]);
  return (
    <Stage
      board={<Board board={position.board} hasExit={position.has_exit} />}
      panel={
        <>
          <Headline verdict={verdict} />
          <Swap verdict={verdict} />
          <div class="reason">
            <Reason verdict={verdict} />
          </div>
        </>
      }
    />
  );
}

interface Props {
  position: GridPosition;
  methods: Options;
}

export function Solution({ position, methods }: Props): JSX.Element {
  const link = useLink();
  const { method = "", moves } = keysOf(link);
  const frame = useJob("solution", [link], patched(link, { step: "" }));
  const [isRunning, setRunning] = useState(false);
  const [copying, start] = useExport();
  const speed = speeds.use();
  const { shown, value } = frame;
  const { length = 0, done = 0 } = shown ?? {};

  function show(alter: (step: number) => number): void {
    const clamp = (step: number): number => Math.min(Math.max(step, 0), length);
    const moved = (link: string): string =>
      patched(link, { step: String(clamp(alter(clamp(Number(keysOf(link).step ?? 0)))) || "") });
    if (shown) void perform(moved, { how: "replace" });
  }

  function jump(alter: (step: number) => number): void {
    setRunning(false);
    show(alter);
  }

  function toggle(): void {
    if (done === length) show(() => 0);
    setRunning(!isRunning);
  }

  useEffect(() => {
    if (!isRunning || !value) return;
    if (done === length) return setRunning(false);
    const timer = setTimeout(() => show((step) => step + 1), 1000 / Number(speed));
    return () => clearTimeout(timer);
  }, [isRunning, value, speed]);
  useKeys((key) => {
    const by = { arrowleft: -1, arrowright: 1 }[key];
    if (by) jump((step) => step + by);
    else if (key === " ") toggle();
    return Boolean(by) || key === " ";
  });

  if (shown === null) return <Unsolvable position={position} />;
  return (
    <Stage
      board={<Board board={shown?.board ?? position.reached} hasExit={position.has_exit} />}
      panel={
        <section class="stack solution" aria-label="The solution" aria-busy={!value}>
          {shown ? (
            <>
              <div aria-live={isRunning ? "off" : "polite"}>
                <h2 class="instruction">{capital(shown.instruction ?? "solved")}</h2>
                <p class="aid">
                  {shown.instruction ? `Move ${done + 1} of ` : "After "}
                  {shown.caption}
                  {shown.stage && `: ${shown.stage}`}
                </p>
              </div>
              <div class="actions">
                <button onClick={() => jump((step) => step - 1)}>← Back</button>
                <button onClick={toggle}>{isRunning ? "Pause" : "Run"}</button>
                <button class="main" onClick={() => jump((step) => step + 1)}>
                  Next →
                </button>
              </div>
              <input
                type="range"
                aria-label="Moves made"
                max={length}
                value={Math.min(Number(keysOf(link).step ?? 0), length)}
                onInput={({ currentTarget: { valueAsNumber } }) => jump(() => valueAsNumber)}
              />
            </>
          ) : (
            <Status work={frame} />
          )}
          <Choice
            label="Method"
            value={method}
            options={methods}
            onChange={(method) => change({ method })}
          />
          {shown && !shown.is_shortest && method !== "rows" && (
            <button class="small" onClick={() => change({ method: "optimal" })}>
              Search on for the shortest
            </button>
          )}
        </section>
      }
    >
      <section class="card stack" aria-label="More">
        {moves && (
          <div class="buttons">
            <small>This starts where your own moves led.</small>
            <button class="small" onClick={() => change({ moves: "" })}>
              Solve from the start
            </button>
          </div>
        )}
        <button onClick={() => start(copyList)}>Copy as a list</button>
        <Status work={copying} />
        <Choice
          label="Moves a second"
          value={speed}
          options={SPEEDS.map((it) => [it, it])}
          onChange={speeds.set}
        />
        <Goal board={position.board} />
      </section>
    </Stage>
  );
}
