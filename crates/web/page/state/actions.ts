// Whatever the user does takes its turn here. So each action sees what those before it did, however
// fast they come, and none can land on a position that it was not meant for.

import { ask, failureOf, Refusal, type Watch } from "../engine/client";
import type { Failure, Patch } from "../engine/types";
import type { Work } from "../engine/work";
import { currentLink, go, type How } from "./address";
import { pathOf, patched } from "./link";
import { createStore } from "./store";

/** From the link as it stands to the next one, if it changes. */
export type Change = (link: string, watch: Watch) => string | void | Promise<string | void>;

export interface Manner {
  how?: How;
  /** The name of an action that may take long. Any action with another name cancels it. */
  slow?: string;
  /** Whether it makes sense on another screen too. */
  anywhere?: boolean;
}

const pending = new Map<AbortController, Manner>();
let queue: Promise<unknown> = Promise.resolve();

function cancel(): void {
  pending.forEach((_, action) => action.abort());
}

/** How the latest action is going, or what it had to say. */
export const notice = createStore<Work & { text?: string }>({ cancel });
/** The fields whose text the engine refused. */
export const refusedFields = new Set<HTMLElement>();

addEventListener("popstate", () => {
  cancel();
  notice.set({ cancel });
});

export function say(text: string): void {
  notice.set({ cancel, text });
}

/** Tells whether the action was done. If it failed, the notice says why. */
export function perform(change: Change, manner: Manner = {}): Promise<boolean> {
  pending.forEach(({ slow }, earlier) => slow && slow !== manner.slow && earlier.abort());
  const [action, path] = [new AbortController(), pathOf(currentLink())];
  const { signal } = action;
  pending.set(action, manner);
  notice.set({ cancel, busy: true });

  async function run(): Promise<boolean> {
    let failure: Failure | undefined;
    try {
      if (signal.aborted || (!manner.anywhere && pathOf(currentLink()) !== path)) return false;
      const next = await change(currentLink(), {
        signal,
        onProgress: (progress) => signal.aborted || notice.set({ cancel, busy: true, progress }),
      });
      if (next && !signal.aborted) go(next, manner.how);
      return !signal.aborted;
    } catch (error) {
      if (!signal.aborted) failure = failureOf(error);
      return false;
    } finally {
      pending.delete(action);
      const before = notice.get();
      failure ??= before.failure;
      notice.set({ cancel, busy: pending.size > 0, failure, text: before.text });
    }
  }
  return (queue = queue.then(run)) as Promise<boolean>;
}

/** For an action that uses the fields: it leads to one that is refused, if there is any. */
export function whenValid(change: Change): Change {
  return (link, watch) => {
    const [field] = refusedFields;
    if (!field) return change(link, watch);
    field.closest("details")?.setAttribute("open", "");
    field.focus();
  };
}

export function refuse(cause: string): never {
  throw new Refusal({ cause });
}

/** `link` with the first of `patches` that the engine takes. It fails as the last one does. */
export async function edited(link: string, ...patches: [Patch, ...Patch[]]): Promise<string> {
  const [patch, second, ...others] = patches;
  // Moves belong to the position that they were made in.
  const next = patched(link, { moves: "", step: "", ...patch });
  try {
    await ask("look", [next]);
    return next;
  } catch (error) {
    if (!second) throw error;
    return edited(link, second, ...others);
  }
}

export function setting(patch: Patch): Change {
  return (link) => edited(link, patch);
}
