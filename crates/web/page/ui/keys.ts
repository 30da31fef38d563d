// Keys that work wherever the focus is.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Spot } from "../engine/types";

export const ARROWS: Record<string, { letter: string; step: Spot }> = {
  arrowup: { letter: "U", step: [-1, 0] },
  arrowdown: { letter: "D", step: [1, 0] },
  arrowleft: { letter: "L", step: [0, -1] },
  arrowright: { letter: "R", step: [0, 1] },
};

export function isTextField(target: EventTarget | null): boolean {
  const fields = "textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])";
  return target instanceof Element && target.matches(fields);
}

/** Whether the user went to the control that has the focus with Tab, and so means to work it. */
let isTabbing = false;
addEventListener("pointerdown", () => (isTabbing = false), true);
addEventListener("keydown", ({ key }) => void (isTabbing ||= key === "Tab"), true);

function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (isTextField(target) || target.closest("dialog")) return true;
  const isPress = key === "Enter" || key === " ";
  return (
    isTabbing && target.matches(isPress ? "a, button, summary, input, select" : "input, select")
  );
}

/** `handle` gets the key's name in lower case, and tells whether it had a use for it. */
export function useKeys(handle: (key: string, event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (isShortcut || event.defaultPrevented || isForControl(event)) return;
      if (!latest.current(event.key.toLowerCase(), event)) return;
      isTabbing = false;
      event.preventDefault();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
