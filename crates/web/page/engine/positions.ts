// The position of a link, where its puzzle is known.

import { ask } from "./client";
import type { GridPosition, PegPosition } from "./types";

export function gridOf(link: string): Promise<GridPosition> {
  return ask("look", [link]) as Promise<GridPosition>;
}

export function pegsOf(link: string): Promise<PegPosition> {
  return ask("look", [link]) as Promise<PegPosition>;
}
