// Text that is typed, pasted, dropped or opened, on any screen. The engine reads it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, failureOf } from "../engine/client";
import type { Found, Offer } from "../engine/types";
import { perform, say } from "../state/actions";
import { linkTo } from "../state/link";
import { createStore } from "../state/store";
import { isTextField } from "./keys";
import { Problem } from "./Status";

/** More than the engine takes, so that it refuses a huge file that was never loaded whole. */
const MAX_BYTES = 2 ** 21;

/** While the dialog is open: what the latest text holds. */
const dialog = createStore<Found | undefined>(undefined);
const NOTHING: Found = { choices: [], notes: [], problem: null };

function taken({ puzzle, keys }: Offer): string {
  dialog.set(undefined);
  scrollTo(0, 0);
  return linkTo(`/${puzzle}`, keys);
}

function read(name: string, file: Blob): Promise<boolean> {
  async function change(link: string): Promise<string | void> {
    const found = await file
      .slice(0, MAX_BYTES)
      .arrayBuffer()
      .then((bytes) => ask("read", [link, name, new Uint8Array(bytes)]))
      .catch((error) => ({ ...NOTHING, problem: failureOf(error) }));
    const [only, second] = found.choices;
    if (!only || second || found.problem) return dialog.set(found);
    say(found.notes.join(" "));
    return taken(only);
  }
  return perform(change, { anywhere: true });
}

export function ImportButton(): JSX.Element {
  return <button onClick={() => dialog.set(NOTHING)}>Paste or open…</button>;
}

interface Props {
  example: string;
  /** The name of a puzzle, if it is another than the one on the screen. */
  otherName: (puzzle: string) => string | undefined;
}

export function Import({ example, otherName }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const [text, setText] = useState("");
  const found = dialog.use();

  useLayoutEffect(() => {
    if (!found) element.current?.close();
    else if (!element.current?.open) element.current?.showModal();
  }, [found]);

  useLayoutEffect(() => {
    function receive(event: Event, data: DataTransfer | null): void {
      const [file, words] = [data?.files[0], data?.getData("text")];
      if (!file && (!words || isTextField(event.target))) return;
      event.preventDefault();
      if (!file) setText(words ?? "");
      void read(file?.name ?? "the text", file ?? new Blob([words ?? ""]));
    }
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("dragover", (event) => event.preventDefault(), options);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
    addEventListener("paste", (event) => receive(event, event.clipboardData), options);
    return () => listening.abort();
  }, []);

  return (
    <dialog
      ref={element}
      aria-label="Paste or open a puzzle"
      onClose={({ currentTarget }) => currentTarget.open || dialog.set(undefined)}
    >
      <div class="stack">
        <label class="field">
          <span>Type or paste a puzzle</span>
          <textarea
            rows={6}
            value={text}
            placeholder={example}
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => {
              setText(event.currentTarget.value);
              dialog.set(NOTHING);
            }}
          />
        </label>
        <label class="field">
          <span>Or open a file, or drop one on the page</span>
          <input
            type="file"
            onChange={({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file) void read(file.name, file).then(() => (input.value = ""));
            }}
          />
        </label>
        {found?.problem && <Problem failure={found.problem} />}
        {found?.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        <div class="buttons" role="group" aria-label="What it holds">
          {found?.choices.map((offer, index) => (
            <button key={index} onClick={() => void perform(() => taken(offer))}>
              {[otherName(offer.puzzle), offer.label].filter(Boolean).join(": ")}
            </button>
          ))}
        </div>
        <div class="buttons">
          <button class="main" onClick={() => void read("the text", new Blob([text]))}>
            Read it
          </button>
          <button onClick={() => dialog.set(undefined)}>Close</button>
        </div>
      </div>
    </dialog>
  );
}
