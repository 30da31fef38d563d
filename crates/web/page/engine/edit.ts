// Changes to the position that a link holds.

import { currentLink, go, patched } from "../address";
import { ask } from "./client";
import type { Patch, Position } from "./types";
import { useRunner, type Work } from "./work";

export interface Editor<P> extends Work {
  /** Tells whether the engine took the change. If not, the link stays and `failure` says why. */
  edit: (patch: Patch | ((position: P) => Patch)) => Promise<boolean>;
}

/** Edits take turns, so that each sees what the one before did, however fast they come. */
let queue: Promise<unknown> = Promise.resolve();

export function useEditor<P extends Position>(): Editor<P> {
  const { run, ...work } = useRunner();
  const edit: Editor<P>["edit"] = (patch) => {
    const attempt = async (): Promise<true> => {
      const before = currentLink();
      const keys = typeof patch === "function" ? patch((await ask("look", [before])) as P) : patch;
      // Moves belong to the position that they were made in.
      const after = patched({ moves: "", ...keys });
      await ask("look", [after]);
      if (currentLink() === before) go(after);
      return true;
    };
    const done = queue.then(() => run(attempt)).then(Boolean);
    queue = done;
    return done;
  };
  return { ...work, edit };
}
