// The engine's sheet of riddles, to look at, to print and to download.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, type Watch } from "../engine/client";
import type { PegPosition } from "../engine/types";
import { useJob } from "../engine/work";
import { perform, setting } from "../state/actions";
import { useLink } from "../state/address";
import { keysOf, linkTo, pathOf } from "../state/link";
import { Amount } from "../ui/Amount";
import { download, useExport } from "../ui/export";
import { type Options, Select } from "../ui/fields";
import { Status } from "../ui/Status";
import { Text } from "../ui/typed";
import { Undo } from "../ui/Undo";
import { AllRules } from "./Rules";

export const RIDDLES = "/mastermind/riddles";

const MAX_RIDDLES = 200;
/** The width of A4. */
const PAPER_PIXELS = 794;
const LEVELS: Options = [
  ["", "From easy to hard"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

/** From a frame of its own, as the one in view may not have caught up. */
async function print(link: string, watch: Watch): Promise<void> {
  const { html } = await ask("sheet", [link], watch);
  document.querySelector("iframe.printed")?.remove();
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-same-origin", "allow-modals");
  Object.assign(frame, { className: "printed unseen", srcdoc: html, inert: true });
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

async function save(link: string, watch: Watch): Promise<void> {
  download("riddles.html", (await ask("sheet", [link], watch)).html);
}

/** The sheet at the width of paper, scaled to fit. */
function Preview({ html }: { html: string }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([it]) => it && setScale(it.contentRect.width / PAPER_PIXELS),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class="paper">
      {/* A frame whose document changes would add a step to the browser's history. */}
      <iframe
        key={html}
        title="The sheet"
        sandbox="allow-same-origin"
        srcdoc={html}
        style={{ width: PAPER_PIXELS, height: `${100 / scale}%`, transform: `scale(${scale})` }}
      />
    </div>
  );
}

export function Sheet({ position }: { position: PegPosition }): JSX.Element {
  const link = useLink();
  const { title = "", level = "" } = keysOf(link);
  const sheet = useJob("sheet", [link]);
  const [exporting, start] = useExport();
  // A link of the first release keeps its riddles, which are of any level.
  const isFormer = pathOf(link) !== RIDDLES;
  return (
    <div class="split">
      <section class="card stack" aria-label="The riddles to make">
        <div class="actions">
          <button class="main" onClick={() => start(print)}>
            Print
          </button>
          <button onClick={() => start(save)}>Download</button>
          <Undo />
        </div>
        <Status work={exporting} />
        <AllRules position={position} />
        <Select
          label="Level"
          value={level || (isFormer ? "any" : "")}
          options={isFormer ? [["any", "Any"], ...LEVELS] : LEVELS}
          onChange={(level) => void perform((link) => linkTo(RIDDLES, { ...keysOf(link), level }))}
        />
        <Text
          label="Heading"
          value={title}
          example="Find the code"
          change={(title) => setting({ title: title.trim() })}
        />
        <Amount usual={isFormer ? 1 : 6} most={MAX_RIDDLES} />
      </section>
      <section class="stack" aria-label="The riddles">
        <Status work={sheet} />
        {sheet.shown && (
          <div class="stack" aria-busy={!sheet.value}>
            {sheet.shown.notes.map((note) => (
              <small key={note}>{note}</small>
            ))}
            <Preview html={sheet.shown.html} />
          </div>
        )}
      </section>
    </div>
  );
}
