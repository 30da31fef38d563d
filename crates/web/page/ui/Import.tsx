// Text that is typed, pasted, dropped or opened. The engine reads it.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { change, currentLink } from "../address";
import { ask } from "../engine/client";
import type { Found, Patch } from "../engine/types";
import { useRunner } from "../engine/work";
import { Status } from "./Status";

/** More than the engine takes, so that it refuses a huge file that was never loaded whole. */
const MAX_BYTES = 2 ** 21;

export function Import({ what, example }: { what: string; example: string }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [text, setText] = useState("");
  const [found, setFound] = useState<Found>();
  const work = useRunner();

  function take(patch: Patch): void {
    change({ moves: "", ...patch });
    setFound(undefined);
    dialog.current?.close();
  }

  async function read(name: string, file: Blob): Promise<void> {
    const result = await work.run(async () => {
      const bytes = new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer());
      return ask("read", [currentLink(), name, bytes]);
    });
    const [only, second] = result?.choices ?? [];
    if (only && !second && result?.notes.length === 0) return take(only.patch);
    setFound(result);
    dialog.current?.showModal();
  }

  function receive(data: DataTransfer | null): void {
    const [file, words] = [data?.files[0], data?.getData("text")];
    if (file) void read(file.name, file);
    else if (words) {
      setText(words);
      void read("the text", new Blob([words]));
    }
  }

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      receive(event.dataTransfer);
    };
    const paste = (event: ClipboardEvent): void => {
      const field = "textarea, input:not([type=radio], [type=checkbox])";
      if (!(event.target instanceof Element && event.target.matches(field)))
        receive(event.clipboardData);
    };
    addEventListener("dragover", (event) => event.preventDefault(), options);
    addEventListener("drop", drop, options);
    addEventListener("paste", paste, options);
    return () => listening.abort();
  }, []);

  return (
    <>
      <button onClick={() => dialog.current?.showModal()}>Paste or open…</button>
      <dialog ref={dialog} aria-label={`Paste or open ${what}`}>
        <div class="stack">
          <label class="field">
            <span>Type or paste {what}</span>
            <textarea
              rows={6}
              value={text}
              placeholder={example}
              autocapitalize="off"
              spellcheck={false}
              onInput={(event) => setText(event.currentTarget.value)}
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
          <Status work={work} />
          {found && (
            <div class="stack" role="status">
              {found.notes.map((note) => (
                <p key={note}>{note}</p>
              ))}
              <div class="buttons">
                {found.choices.map(({ label, patch }) => (
                  <button key={label} onClick={() => take(patch)}>
                    {label}
                  </button>
                ))}
              </div>
            </div>
          )}
          <div class="buttons">
            <button class="main" onClick={() => void read("the text", new Blob([text]))}>
              Read it
            </button>
            <button onClick={() => dialog.current?.close()}>Close</button>
          </div>
        </div>
      </dialog>
    </>
  );
}
