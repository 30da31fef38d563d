import type { JSX } from "preact";
import { perform } from "../state/actions";
import { canUndo, undone, useLink } from "../state/address";

/** Returns an editor to what it showed before. */
export function Undo(): JSX.Element {
  return (
    <button class={canUndo(useLink()) ? "" : "idle"} onClick={() => void perform(undone)}>
      Undo
    </button>
  );
}
