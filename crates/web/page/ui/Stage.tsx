import type { ComponentChildren, JSX } from "preact";

interface Props {
  /** What is chosen first, above the board. */
  lead?: ComponentChildren;
  board: ComponentChildren;
  /** The answer and the main buttons. */
  panel: ComponentChildren;
  /** The rest, which may need scrolling. */
  children?: ComponentChildren;
}

/** Sizes the board so that it fits the window together with its panel. */
export function Stage({ lead, board, panel, children }: Props): JSX.Element {
  return (
    <div class="stage">
      <div class="fold">
        <div class="table">
          {lead && <div class="fields lead">{lead}</div>}
          <div class="place">{board}</div>
        </div>
        <div class="panel">{panel}</div>
      </div>
      <div class="stack more">{children}</div>
    </div>
  );
}
