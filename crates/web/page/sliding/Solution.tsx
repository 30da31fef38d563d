// Steps through a solution, forwards and back.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { change, keysOf, useLink } from "../address";
import { useJob } from "../engine/work";
import { Choice } from "../ui/fields";
import { Status } from "../ui/Status";
import { Board } from "./Board";

const SPEEDS = ["0.5", "1", "2", "4", "8"];

export function Solution({
  ghosts,
  methods,
}: {
  ghosts?: boolean;
  methods?: [string, string][];
}): JSX.Element {
  const link = useLink();
  const keys = keysOf(link);
  const frame = useJob("solution", [link]);
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState("2");
  const { shown, value } = frame;
  const length = shown?.length ?? 0;
  const step = Math.min(Number(keys.step ?? 0), length);
  const show = (step: number): void =>
    change({ step: String(Math.min(Math.max(step, 0), length) || "") }, "replace");

  function jump(step: number): void {
    setPlaying(false);
    show(step);
  }

  useEffect(() => {
    if (!isPlaying || !value) return;
    if (step === length) return setPlaying(false);
    const timer = setTimeout(show, 1000 / Number(speed), step + 1);
    return () => clearTimeout(timer);
  }, [isPlaying, value, speed]);

  if (shown === null) return <h2 class="card big no">✗ It cannot be solved</h2>;
  if (!shown) return <Status work={frame} />;
  return (
    <div class="split">
      <Board board={shown.board} ghosts={ghosts} />
      <section class="card stack" aria-label="The solution">
        <div aria-live={isPlaying ? "off" : "polite"}>
          <h2 class="big instruction">{shown.instruction ?? "Solved"}</h2>
          <p>
            {shown.instruction ? `Move ${shown.done + 1} of ` : "After "}
            {shown.caption}
            {shown.stage && `: ${shown.stage}`}
          </p>
        </div>
        <div class="buttons transport">
          <button aria-disabled={step === 0} onClick={() => jump(step - 1)}>
            ← Back
          </button>
          <button
            onClick={() => {
              if (step === length) show(0);
              setPlaying(!isPlaying);
            }}
          >
            {isPlaying ? "Pause" : "Run"}
          </button>
          <button class="main" aria-disabled={step === length} onClick={() => jump(step + 1)}>
            Next →
          </button>
        </div>
        <input
          type="range"
          aria-label="Moves made"
          max={length}
          value={step}
          onInput={(event) => jump(event.currentTarget.valueAsNumber)}
        />
        <Status work={frame} />
        <Choice
          label="Moves a second"
          value={speed}
          options={SPEEDS.map((it) => [it, it])}
          onChange={setSpeed}
        />
        {methods && (
          <Choice
            label="Method"
            value={keys.method ?? ""}
            options={methods}
            onChange={(method) => change({ method, step: "" })}
          />
        )}
        {keys.moves && (
          <div class="buttons">
            <small>This starts where your own moves led.</small>
            <button class="small" onClick={() => change({ moves: "", step: "" })}>
              Solve from the start
            </button>
          </div>
        )}
      </section>
    </div>
  );
}
