// Taking things out of the page: files, text and links.

import type { Watch } from "../engine/client";
import { useRunner, type Work } from "../engine/work";
import { perform, say, whenValid } from "../state/actions";

type Task = (link: string, watch: Watch) => Promise<void>;

/** Runs a task on what the screen shows, once the edits before it are in. Later edits do not wait. */
export function useExport(): [Work, (task: Task) => void] {
  const { run, ...work } = useRunner();
  const start = (task: Task): void =>
    void perform(whenValid((link) => void run((watch) => task(link, watch))));
  return [work, start];
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Tells whether the browser allowed it. */
export async function copy(text: string, confirmation: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    say(confirmation);
    return true;
  } catch {
    return false;
  }
}

export async function share(link: string): Promise<void> {
  const url = new URL(`#${link}`, location.href).href;
  try {
    await navigator.share({ title: document.title, url });
  } catch (error) {
    const isDeclined = error instanceof DOMException && error.name === "AbortError";
    if (isDeclined || (await copy(url, "The link is copied."))) return;
    say("To share this, copy the address from your browser.");
  }
}
