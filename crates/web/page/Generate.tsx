// Seeded puzzles to look at, to play and to download.

import { strToU8, zipSync } from "fflate";
import type { ComponentChildren, JSX } from "preact";
import { ask } from "./engine/client";
import type { Batch, Form, Key, Picture as Made } from "./engine/types";
import { useJob } from "./engine/work";
import { Picture } from "./Picture";
import { edited, perform, setting } from "./state/actions";
import { useLink } from "./state/address";
import { keysOf, linkTo, rootOf } from "./state/link";
import { Amount } from "./ui/Amount";
import { download, useExport } from "./ui/export";
import { Select } from "./ui/fields";
import { Go } from "./ui/Go";
import { Status } from "./ui/Status";
import { Stepper } from "./ui/typed";
import { Undo } from "./ui/Undo";
import { plural } from "./ui/words";

const MAX_COUNT = 10_000;
const MAX_AMOUNT = 100_000;

/** The kinds of puzzle: the key that asks for each, its name, and its number if it takes one. */
export type Kinds = [key: Key | "", label: string, amount?: [label: string, usual: number]][];

function save(files: Batch, archive: string): void {
  const [only, second] = files;
  if (only && !second) return download(...only);
  const entries = Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)]));
  // Stored, not compressed, which would keep the page from answering.
  download(archive, new Uint8Array(zipSync(entries, { level: 0 })));
}

function Card({ made: { position, keys }, root }: { made: Made; root: string }): JSX.Element {
  const isGrid = position.kind === "grid";
  const { value: frame, failure } = useJob("solution", isGrid ? [linkTo(root, keys)] : null);
  function length(): string {
    if (!isGrid) return plural(position.board.rows.length, "row");
    if (frame) return plural(frame.length, "move") + (frame.is_shortest ? "" : " at most");
    return frame === null ? "Unsolvable" : failure ? "Too hard to measure" : "Measuring…";
  }
  return (
    <li>
      <Picture position={position} />
      <span>{length()}</span>
      <Go class="button small" to={() => linkTo(isGrid ? `${root}/play` : root, keys)}>
        {isGrid ? "Play" : "Solve"}
      </Go>
    </li>
  );
}

interface Props {
  kinds: Kinds;
  children: ComponentChildren;
}

export function Generate({ kinds, children }: Props): JSX.Element {
  const link = useLink();
  const keys = keysOf(link);
  const pictures = useJob("pictures", [link], link);
  const [saving, start] = useExport();
  const [kind = "", , amount] = kinds.find(([key]) => key && keys[key]) ?? [];

  function choose(link: string, chosen: string): Promise<string> {
    const before = kinds.map(([key, , amount]) => key && amount && keysOf(link)[key]).find(Boolean);
    const value = ([key, , amount]: Kinds[number]): string =>
      key !== chosen ? "" : amount ? before || String(amount[1]) : "true";
    return edited(
      link,
      Object.fromEntries(kinds.flatMap((it) => (it[0] ? [[it[0], value(it)]] : []))),
    );
  }

  const saver = (form: Form, archive: string) => (): void =>
    start(async (link, watch) => save(await ask("generate", [link, form], watch), archive));

  return (
    <div class="split">
      <section class="card stack" aria-label="What to make">
        <div class="actions">
          <button class="main" onClick={saver("text", "puzzles.zip")}>
            Download
          </button>
          <button onClick={saver("tests", "tests.zip")}>With answers</button>
          <Undo />
        </div>
        <Status work={saving} />
        {children}
        <div class="fields">
          <Select
            label="Kind"
            value={kind}
            options={kinds.map(([key, label]) => [key, label])}
            onChange={(kind) => void perform((link) => choose(link, kind))}
          />
          {kind && amount && (
            <Stepper
              key={kind}
              label={amount[0]}
              value={Number(keys[kind])}
              least={0}
              most={MAX_AMOUNT}
              change={(it) => setting({ [kind]: String(it) })}
            />
          )}
        </div>
        <Amount usual={1} most={MAX_COUNT} />
        <small>
          “With answers” is a zip of numbered tests. A seed gives the same puzzles here and on the
          command line.
        </small>
      </section>
      <section class="stack" aria-label="The puzzles">
        <Status work={pictures} />
        <ol class="gallery">
          {pictures.value?.map((made, index) => (
            <Card key={index} made={made} root={rootOf(link)} />
          ))}
        </ol>
        {pictures.value && pictures.value.length < Number(keys.count) && (
          <small>These are the first {pictures.value.length}. The download has them all.</small>
        )}
      </section>
    </div>
  );
}
