// Seeded instances to download.

import { strToU8, zipSync } from "fflate";
import type { ComponentChildren, JSX } from "preact";
import { change, keysOf, randomSeed, useLink } from "./address";
import { ask } from "./engine/client";
import { useEditor } from "./engine/edit";
import type { Batch, Key } from "./engine/types";
import { useJob, useRunner } from "./engine/work";
import { Select, Stepper, Text } from "./ui/fields";
import { Problem, Status } from "./ui/Status";

const PREVIEW_CHARACTERS = 4000;

/** The kinds of instance: the key that asks for each, its name, and its number if it takes one. */
export type Kinds = [key: Key | "", label: string, amount?: [label: string, usual: number]][];

function download(files: Batch, archive: string): void {
  const [only, second] = files;
  // Stored, not compressed, which would keep the page from answering.
  const zipped = (): Uint8Array<ArrayBuffer> => {
    const entries = Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)]));
    return new Uint8Array(zipSync(entries, { level: 0 }));
  };
  const [name, contents] = only && !second ? only : [archive, zipped()];
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Amount(): JSX.Element {
  const { count = "1", seed = "0" } = keysOf(useLink());
  const editor = useEditor();
  return (
    <div class="fields">
      <Stepper
        label="How many"
        value={Number(count)}
        onChange={(count) => change({ count: String(count) })}
      />
      <Text label="Seed" value={seed} numeric onChange={(seed) => void editor.edit({ seed })} />
      <button onClick={() => void editor.edit({ seed: String(randomSeed()) })}>New seed</button>
      {editor.failure && <Problem failure={{ cause: "A seed is a whole number below 2⁶⁴." }} />}
    </div>
  );
}

export function Generate({
  kinds,
  children,
}: {
  kinds: Kinds;
  children: ComponentChildren;
}): JSX.Element {
  const link = useLink();
  const keys = keysOf(link);
  const made = useJob("generate", [link, "text"]);
  const tests = useRunner();
  const [kind = "", , amount] = kinds.find(([key]) => key && keys[key]) ?? [];
  const text = made.shown?.map(([, contents]) => contents).join("\n") ?? "";

  function choose(chosen: string): void {
    const value = ([key, , amount]: Kinds[number]): string =>
      key === chosen ? String(amount?.[1] ?? true) : "";
    change(Object.fromEntries(kinds.filter(([key]) => key).map((kind) => [kind[0], value(kind)])));
  }

  async function downloadTests(): Promise<void> {
    const files = await tests.run((watch) => ask("generate", [link, "tests"], watch));
    if (files) download(files, "tests.zip");
  }

  return (
    <div class="split">
      <section class="card stack" aria-label="The instances to make">
        {children}
        <div class="fields">
          <Select
            label="Kind"
            value={kind}
            options={kinds.map(([key, label]) => [key, label])}
            onChange={choose}
          />
          {kind && amount && (
            <Stepper
              label={amount[0]}
              value={Number(keys[kind])}
              onChange={(it) => change({ [kind]: String(it) })}
            />
          )}
        </div>
        <Amount />
        <small>A seed gives the same instances here and on the command line.</small>
      </section>
      <section class="card stack" aria-label="The instances">
        <div class="buttons">
          <button
            class="main"
            disabled={!made.value}
            onClick={() => download(made.value ?? [], "instances.zip")}
          >
            Download
          </button>
          <button disabled={!made.value} onClick={() => void downloadTests()}>
            Download as tests with answers
          </button>
        </div>
        <Status work={made} />
        <Status work={tests} />
        {text && (
          <pre class="preview" tabIndex={0} aria-busy={!made.value}>
            {text.length > PREVIEW_CHARACTERS ? `${text.slice(0, PREVIEW_CHARACTERS)}…` : text}
          </pre>
        )}
      </section>
    </div>
  );
}
