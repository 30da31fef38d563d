// A link is the address after its `#`: a path, and keys that the engine reads.

import type { Key, Patch } from "../engine/types";

const END = "&v=1";

/** Without what mail and social sites add to the end of an address. */
export function cleaned(link: string): string {
  return link
    .replace(/(&v=1)[&?#].*/s, "$1")
    .replace(/^([^?&]*)[?&](utm_\w+|fbclid|gclid)=.*/s, "$1");
}

export function pathOf(link: string): string {
  return link.split("?", 1)[0] ?? "";
}

/** The path of the puzzle's first screen. */
export function rootOf(link: string): string {
  return pathOf(link).split("/", 2).join("/");
}

/** The first screen of the puzzle, with no keys; or the home page if the link has nothing more. */
export function startOf(link: string): string {
  return rootOf(link) === link ? "/" : rootOf(link);
}

/** A link that was cut short has none, so that it cannot pass for another position. */
export function keysOf(link: string): Patch {
  if (!link.endsWith(END)) return {};
  return Object.fromEntries(new URLSearchParams(link.slice(pathOf(link).length, -END.length)));
}

export function linkTo(path: string, keys: Patch = {}): string {
  const pairs = Object.entries(keys).filter(([, value]) => value);
  if (pairs.length === 0) return path;
  const query = new URLSearchParams(pairs).toString();
  return `${path}?${query.replace(/%2C|%2F|%3A/g, decodeURIComponent)}${END}`;
}

export function patched(link: string, patch: Patch): string {
  return linkTo(pathOf(link), { ...keysOf(link), ...patch });
}

/** The patch that gives each of `names` its value in `keys`, or removes it. */
export function picked(names: Key[], keys: Patch = {}): Patch {
  return Object.fromEntries(names.map((name) => [name, keys[name] ?? ""]));
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 1e9);
}
