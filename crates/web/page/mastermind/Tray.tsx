import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PegBoard } from "../engine/types";
import { widthOf } from "./pegs";

interface Props {
  board: PegBoard;
  /** The rows that should fit without scrolling. */
  rows: number;
  /** When it changes, the row that needs attention is brought into view. */
  focus: unknown;
  children: ComponentChildren;
}

/** The board, with pegs as large as there is room for. */
export function Tray({ board, rows, focus, children }: Props): JSX.Element {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const tray = element.current;
    const row =
      tray?.querySelector<HTMLElement>(".likeliest") ??
      tray?.querySelector<HTMLElement>("li[aria-current=true]");
    if (tray && row) tray.scrollTop = row.offsetTop + row.offsetHeight / 2 - tray.clientHeight / 2;
  }, [focus]);
  const across = board.length * widthOf(board);
  return (
    <div class="fit">
      <section
        ref={element}
        class={board.has_secret ? "tray played whole" : "tray played"}
        style={{ "--rows": rows, "--across": across, "--length": board.length }}
        aria-label="The board"
      >
        {children}
      </section>
    </div>
  );
}
