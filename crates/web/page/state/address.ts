// The link in the address is the state of the page. Each screen remembers the links that it had.

import { cleaned, pathOf, rootOf } from "./link";
import { lasting } from "./memory";
import { createStore } from "./store";

/** Browsers refuse very quick changes of the address, so it is set again after this. */
const SETTLE_MILLISECONDS = 1000;
const MAX_UNDO = 50;

/** Back and Undo return to the link before, unless it is replaced. */
export type How = "push" | "replace";

const address = createStore("");
/** The links of each screen by its path, the oldest first. The screen that was seen last is last. */
const trails = lasting<Record<string, string[]>>("links", {});
let settling: number | undefined;

export const { get: currentLink, use: useLink } = address;

function trailOf(path: string): string[] {
  return Object.entries(trails.get()).find(([known]) => known === path)?.[1] ?? [];
}

function keepTrail(path: string, trail: string[]): void {
  const others = Object.entries(trails.get()).filter(([known]) => known !== path);
  trails.set(Object.fromEntries([...others, [path, trail.slice(-MAX_UNDO)]]));
}

function arrive(link: string, how: How): void {
  const trail = trailOf(pathOf(link));
  const kept = how === "replace" ? trail.slice(0, -1) : trail;
  keepTrail(pathOf(link), kept.at(-1) === link ? kept : [...kept, link]);
  address.set(link);
}

function readAddress(): void {
  clearTimeout(settling);
  arrive(cleaned(location.hash.slice(1)), "push");
}

readAddress();
addEventListener("popstate", readAddress);

function write(how: How): void {
  try {
    history[`${how}State`](null, "", `#${currentLink()}`);
  } catch {
    // Safari throws where others ignore a change that comes too quickly.
  }
}

export function go(next: string, how: How = "push"): void {
  if (next === currentLink()) return;
  arrive(next, how);
  write(how);
  clearTimeout(settling);
  settling = window.setTimeout(write, SETTLE_MILLISECONDS, "replace");
}

/** Where the screen with `path` was left. */
export function lastOfScreen(path: string): string | undefined {
  return trailOf(path).at(-1);
}

/** Where the puzzle whose first screen has the path `root` was left. */
export function lastOfPuzzle(root: string): string | undefined {
  return Object.values(trails.get())
    .flat()
    .findLast((link) => rootOf(link) === root);
}

export function canUndo(link: string): boolean {
  return trailOf(pathOf(link)).length > 1;
}

/** Forgets `link`, and gives the one that its screen had before. */
export function undone(link: string): string {
  const trail = trailOf(pathOf(link)).slice(0, -1);
  if (trail.length > 0) keepTrail(pathOf(link), trail);
  return trail.at(-1) ?? link;
}

/** For a link that is damaged. */
export function forget(link: string): void {
  keepTrail(
    pathOf(link),
    trailOf(pathOf(link)).filter((it) => it !== link),
  );
}
