import type { JSX } from "preact";
import type { Position } from "./engine/types";
import { Rows } from "./mastermind/pegs";
import { Board } from "./sliding/Board";

/** Any position, in a box of a fixed size. */
export function Picture({ position }: { position?: Position }): JSX.Element {
  return (
    <div class={`picture tray ${position?.kind ?? ""}`}>
      {position?.kind === "pegs" && <Rows board={position.board} />}
      {position?.kind === "grid" && <Board board={position.reached} hasExit={position.has_exit} />}
    </div>
  );
}
