// The address after its `#` is the state of the page: a path, and keys that the engine reads.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Patch } from "./engine/types";

/** Browsers refuse very quick changes of the address, so it is set again after this. */
const SETTLE_MILLISECONDS = 1000;

let link = location.hash.slice(1);
let settling: number | undefined;
const listeners = new Set<(link: string) => void>();

function announce(next: string): void {
  link = next;
  listeners.forEach((listener) => listener(link));
}

addEventListener("popstate", () => {
  clearTimeout(settling);
  announce(location.hash.slice(1));
});

export function currentLink(): string {
  return link;
}

export function useLink(): string {
  const [, setSeen] = useState(link);
  useLayoutEffect(() => {
    listeners.add(setSeen);
    return () => listeners.delete(setSeen);
  }, []);
  return link;
}

export function pathOf(link: string): string {
  return link.split("?", 1)[0] ?? "";
}

export function keysOf(link: string): Patch {
  return Object.fromEntries(new URLSearchParams(link.slice(pathOf(link).length)));
}

export function linkTo(path: string, keys: Patch = {}): string {
  const pairs = Object.entries(keys).filter(([key, value]) => value !== "" && key !== "v");
  if (pairs.length === 0) return path;
  // The version comes last, so that a link which was cut short can be told.
  const query = new URLSearchParams([...pairs, ["v", "1"]]).toString();
  return `${path}?${query.replace(/%2C|%2F|%3A/g, decodeURIComponent)}`;
}

export function patched(patch: Patch): string {
  return linkTo(pathOf(link), { ...keysOf(link), ...patch });
}

function write(method: "pushState" | "replaceState", state: unknown): void {
  try {
    history[method](state, "", `#${link}`);
  } catch {
    // Safari throws where others ignore a change that comes too quickly.
  }
}

/** Back returns to the link before, unless it is replaced. */
export function go(next: string, how: "push" | "replace" = "push"): void {
  if (next === link) return;
  link = next;
  if (how === "push") write("pushState", null);
  else write("replaceState", history.state);
  clearTimeout(settling);
  settling = window.setTimeout(write, SETTLE_MILLISECONDS, "replaceState", history.state);
  announce(next);
}

export function change(patch: Patch, how?: "push" | "replace"): void {
  go(patched(patch), how);
}

/** Unfinished input. It is no part of a link, but outlasts a reload and Back. */
export function useDraft<T>(initial: T): [T, (draft: T) => void] {
  const [, redraw] = useState<T>();
  useLink();
  const keep = (draft: T): void => {
    clearTimeout(settling);
    write("replaceState", { draft });
    redraw(draft);
  };
  return [(history.state as { draft: T } | null)?.draft ?? initial, keep];
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 1e9);
}
